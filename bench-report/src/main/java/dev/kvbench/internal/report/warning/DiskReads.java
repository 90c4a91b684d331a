package dev.kvbench.internal.report.warning;

import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.ObjectStoreUse;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Paging;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Trial;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Whether a phase read enough from the disk for its reads to have come from there. */
final class DiskReads {
  private static final double PAGE_BYTES = 4096;
  private static final Set<String> IN_ORDER = Set.of("seq", "reverse", "timestamp");
  private static final double FEW = 0.1;

  /** Whoever asks for a cold cache takes the figure for the disk's, so most is already too many. */
  private static final double FEW_WHEN_COLD = 0.5;

  /** No engine's page is this large, so the rest is the kernel's read-ahead. */
  private static final double MOST_BYTES_A_FAULT = 64 << 10;

  private DiskReads() {}

  static void check(Findings findings, String phase) {
    boolean cold = Objects.equals(findings.contest().parameters().values().get("cold"), true);
    findings.check(
        phase,
        "reads came from memory, not from the disk"
            + (cold ? ": --cold only empties the page cache before the phase" : ""),
        side -> shortfall(side, new Figure(phase, ""), cold ? FEW_WHEN_COLD : FEW));
    findings.check(
        phase,
        "the kernel read ahead in a mapped file, which slows random reads; LMDB's no_read_ahead=true stops that",
        side ->
            side.typical(
                    trial -> new Figure(phase, "").phaseIn(trial).flatMap(DiskReads::bytesAFault))
                .filter(bytes -> bytes > MOST_BYTES_A_FAULT)
                .map(bytes -> Formats.bytes(bytes) + " a fault"));
  }

  /** Returns nothing unless many operations fault. A range may well use what was read ahead. */
  private static Optional<Double> bytesAFault(PhaseResult phase) {
    Optional<Resources> used = Optional.ofNullable(phase.resources());
    OperationResult gets = phase.operations().get("get");
    return used.map(Resources::paging)
        .map(Paging::majorFaults)
        .filter(faults -> gets != null && (double) faults > FEW * (double) gets.count())
        .flatMap(
            faults ->
                used.map(Resources::diskReadBytes).map(bytes -> (double) bytes / (double) faults));
  }

  private static Optional<String> shortfall(Side side, Figure figure, double few) {
    double needed =
        side.typical(trial -> figure.phaseIn(trial).map(phase -> needed(trial, phase))).orElse(0.0);
    return side.typical(
            trial ->
                figure
                    .phaseIn(trial)
                    .map(PhaseResult::resources)
                    .map(Resources::diskReadBytes)
                    .map(read -> read + received(trial)))
        .filter(read -> read <= few * needed)
        .map(
            read ->
                Formats.bytes(read)
                    + (read > 0
                        ? ", enough for " + (int) Math.ceil(100 * read / needed) + "% of them"
                        : ""));
  }

  /** Requests are not counted by phase, so this is the most that the phase can have received. */
  private static double received(Trial trial) {
    ObjectStoreUse use = trial.objectStore();
    return use == null ? 0 : (double) use.receivedBytes();
  }

  /** Returns the least that the phase would have read, had nothing been cached. */
  private static double needed(Trial trial, PhaseResult phase) {
    Rows rows = new Rows(trial);
    double size = Cost.SIZE.of(trial).orElse(0.0);
    // Room that an engine holds beyond its data is not read.
    double rowBytes = rows.meanBytes() * Math.min(1, size / Math.max(1, rows.dataBytes()));
    boolean inOrder = IN_ORDER.contains(String.valueOf(trial.parameters().values().get("pattern")));
    double bytes = 0;
    for (Map.Entry<String, OperationResult> entry : phase.operations().entrySet()) {
      if (new Figure(phase.name(), entry.getKey()).reads()) {
        OperationResult result = entry.getValue();
        double returned = rowBytes * Objects.requireNonNullElse(result.rows(), result.count());
        boolean sharesPages = inOrder || entry.getKey().equals("scan");
        bytes += sharesPages ? returned : Math.max(returned, PAGE_BYTES * (double) result.count());
      }
    }
    return bytes;
  }
}
