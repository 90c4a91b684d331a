package dev.kvbench.internal.report.warning;

import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Settings;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Trial;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Whether the data and the machine made the engines work as they would in service. */
final class Conditions {
  private static final Set<String> IN_MEMORY = Set.of("tmpfs", "ramfs");
  private static final double NOTABLE_STEAL = 0.05;
  private static final double NOTABLE_PAUSES = 0.05;
  private static final double NOTABLE_LOAD = 0.15;
  private static final double NOTABLE_MISSES = 0.1;

  private Conditions() {}

  static void check(Run run, Findings findings) {
    data(findings);
    findings.check(
        "the store was in a bucket, so size and amplification are the bucket's, and the server's CPU and memory are not counted",
        side -> first(side, Conditions::bucket));
    findings.checkDiskWrites(
        "the disk writes are only an upper bound, so write amplification gets no verdict",
        side -> first(side, Conditions::diskWriteDoubt));
    findings.check(
        "there were more threads than cores, so latency includes waiting for a core",
        side -> first(side, trial -> crowding(trial, run.machine(trial))));
    findings.check(
        "the stores were in a RAM-backed folder, so no disk was measured",
        side ->
            first(
                side,
                trial ->
                    Optional.ofNullable(run.machine(trial).fileSystem())
                        .filter(type -> IN_MEMORY.contains(Names.normalise(type)))));
    findings.check(
        "the JVM paused to collect garbage; --set LABEL.jvm-options=... chooses another collector or heap",
        side ->
            side.typical(Cost.GC_PAUSES)
                .filter(share -> share >= NOTABLE_PAUSES)
                .map(share -> Formats.percent(share) + " of the time"));
    findings.check(
        "the hypervisor took CPU time from this machine",
        side -> share(side, Resources::stealShare, NOTABLE_STEAL));
    findings.check(
        "other processes were using the CPU",
        side -> share(side, Resources::otherLoadShare, NOTABLE_LOAD));
  }

  private static void data(Findings findings) {
    List<Figure> figures = findings.contest().figures();
    findings.check(
        "the data fits in the memtable, which says little about a larger store",
        side -> first(side, trial -> fits(trial, CommonSetting.MEMTABLE_SIZE)));
    if (figures.stream().anyMatch(figure -> figure.operation().equals("compact"))) {
      findings.check(
          "the engine found nothing to compact, so that figure is of no work",
          Conditions::withoutCompaction);
    }
    if (figures.stream().anyMatch(Figure::writes)) {
      findings.check(
          "no compaction ran, so the long-run cost of these writes is not in the figures",
          Conditions::withoutCompaction);
    }
    for (String phase :
        figures.stream().filter(Figure::reads).map(Figure::phase).distinct().toList()) {
      findings.check(
          phase,
          "the data fits in the block cache, so reads measure the cache",
          side ->
              first(
                  side,
                  trial ->
                      fits(trial, CommonSetting.BLOCK_CACHE_SIZE)
                          .filter(fit -> !missesOften(trial) && !separatesValues(trial))));
      DiskReads.check(findings, phase);
    }
  }

  private static Optional<String> first(Side side, Function<Trial, Optional<String>> evidence) {
    return side.measured().stream().flatMap(trial -> evidence.apply(trial).stream()).findFirst();
  }

  private static Optional<String> bucket(Trial trial) {
    String delay = trial.settings().get("delay");
    return Optional.ofNullable(trial.objectStore())
        .map(use -> delay == null ? "" : "each request was delayed by " + delay);
  }

  private static Optional<String> diskWriteDoubt(Trial trial) {
    return Optional.ofNullable(trial.resources())
        .filter(used -> Cost.WRITE_AMPLIFICATION.isBound(trial))
        .map(
            used ->
                Objects.requireNonNullElse(
                    used.diskWriteDoubt(), "they were not checked against the device"));
  }

  private static Optional<String> fits(Trial trial, CommonSetting setting) {
    long room = Settings.number(trial.settings().get(setting.key())).orElse(0);
    double bytes = new Rows(trial).dataBytes();
    return bytes > 0 && bytes <= (double) room
        ? Optional.of(Formats.bytes(bytes) + " in " + Formats.bytes((double) room))
        : Optional.empty();
  }

  /** Values that are kept apart from their keys bypass the block cache. */
  private static boolean separatesValues(Trial trial) {
    OptionalLong least =
        Settings.number(trial.settings().get(CommonSetting.VALUE_SEPARATION.key()));
    return least.isPresent() && new Rows(trial).largestValue() >= (double) least.getAsLong();
  }

  /** An engine may need more room in its cache than the keys and values take. */
  private static boolean missesOften(Trial trial) {
    double hits = trial.statistics().getOrDefault("cacheHits", 0L).doubleValue();
    double misses = trial.statistics().getOrDefault("cacheMisses", 0L).doubleValue();
    return misses > NOTABLE_MISSES * (hits + misses);
  }

  private static Optional<String> withoutCompaction(Side side) {
    return side.neverCompacted() ? Optional.of("") : Optional.empty();
  }

  private static Optional<String> crowding(Trial trial, Environment machine) {
    int threads = Figure.phases(trial).stream().mapToInt(PhaseResult::threads).max().orElse(0);
    Round round = trial.round();
    String slices =
        round != null && round.sliced()
            ? "; turns in slices can add to the wait, and --unbroken avoids them"
            : "";
    return Optional.ofNullable(machine.cores())
        .filter(cores -> threads > cores)
        .map(cores -> threads + " threads on " + Formats.count(cores, "core") + slices);
  }

  private static Optional<String> share(
      Side side, Function<Resources, @Nullable Double> read, double notable) {
    return side.measured().stream()
        .flatMap(trial -> Optional.ofNullable(trial.resources()).map(read).stream())
        .max(Comparator.naturalOrder())
        .filter(share -> share >= notable)
        .map(share -> "up to " + Formats.percent(share));
  }
}
