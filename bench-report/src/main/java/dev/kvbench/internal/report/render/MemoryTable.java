package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Paging;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** How the data compares with the memory, and how often each phase went to the disk for it. */
final class MemoryTable {
  private static final Measure DATA =
      trial -> Optional.ofNullable(trial.data()).map(data -> (double) data.bytes());

  /** From this share of the memory on, the page cache may not have held all of a store. */
  private static final double CROWDED = 0.5;

  private final Run run;

  private MemoryTable(Run run) {
    this.run = run;
  }

  /** Has rows for the scenarios that are limited, cold, or large for their machine. */
  static Table of(Run run) {
    List<Column> columns = new ArrayList<>();
    Stream.of("scenario", "contender").map(Column::words).forEach(columns::add);
    Stream.of("memory", "data", "store", "reads/op", "read/op", "faults/op")
        .map(Column::figures)
        .forEach(columns::add);
    MemoryTable table = new MemoryTable(run);
    List<List<Cell>> rows = new ArrayList<>();
    for (Contest contest : run.contests().stream().filter(table::meetsTheDisk).toList()) {
      for (String phase : contest.phases()) {
        String name = contest.name() + (contest.phases().size() > 1 ? ": " + phase : "");
        contest.measuredSides().forEach(side -> rows.add(table.row(name, phase, side)));
      }
    }
    String caption =
        "Data is the keys and values, and store the size on disk, as multiples of the memory. Reads are the device's requests, for any process. Read is the trial's bytes, and faults its major faults.";
    return new Table("Memory and disk reads", caption, columns, rows).grouped(1);
  }

  private boolean meetsTheDisk(Contest contest) {
    Map<String, Object> parameters = contest.parameters().values();
    return parameters.containsKey("memory")
        || parameters.containsKey("cold")
        || contest.measuredSides().stream()
            .anyMatch(side -> side.typical(overMemory(Cost.SIZE)).orElse(0.0) > CROWDED);
  }

  private List<Cell> row(String name, String phase, Side side) {
    return List.of(
        Cell.of(name),
        Cell.of(side.contender()),
        cell(side, this::memory, Formats::bytes),
        cell(side, overMemory(DATA), Formats::ratio),
        cell(side, overMemory(Cost.SIZE), Formats::ratio),
        cell(
            side,
            perOperation(phase, each -> paging(each).map(Paging::deviceReads)),
            MemoryTable::count),
        cell(side, perOperation(phase, MemoryTable::readBytes), Formats::bytes),
        cell(
            side,
            perOperation(phase, each -> paging(each).map(Paging::majorFaults)),
            MemoryTable::count));
  }

  private Optional<Double> memory(Trial trial) {
    return trial.parameters().values().get("memory") instanceof Number limit
        ? Optional.of(limit.doubleValue())
        : Optional.ofNullable(run.machine(trial).memoryBytes()).map(Long::doubleValue);
  }

  private Measure overMemory(Measure bytes) {
    return trial -> bytes.of(trial).flatMap(size -> memory(trial).map(memory -> size / memory));
  }

  private static Measure perOperation(String phase, Function<PhaseResult, Optional<Long>> total) {
    return trial ->
        new Figure(phase, "")
            .phaseIn(trial)
            .flatMap(each -> total.apply(each).map(sum -> (double) sum / operations(each)));
  }

  private static double operations(PhaseResult phase) {
    return phase.operations().values().stream().mapToDouble(OperationResult::count).sum();
  }

  private static Optional<Paging> paging(PhaseResult phase) {
    return Optional.ofNullable(phase.resources()).map(Resources::paging);
  }

  private static Optional<Long> readBytes(PhaseResult phase) {
    return Optional.ofNullable(phase.resources()).map(Resources::diskReadBytes);
  }

  private static String count(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  private static Cell cell(Side side, Measure measure, DoubleFunction<String> format) {
    return Cell.of(side.typical(measure).map(format::apply).orElse(Formats.UNKNOWN));
  }
}
