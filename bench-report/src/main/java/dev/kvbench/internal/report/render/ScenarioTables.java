package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.render.Table.Column;
import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One scenario's figures with the contenders side by side: the main ones, and the rest. */
final class ScenarioTables {
  private static final Set<Cost> MINOR =
      Set.of(Cost.BASELINE_RSS, Cost.ANONYMOUS, Cost.FILE_BACKED);

  private final Contest contest;
  private final Latencies latencies;
  private final List<Column> columns = new ArrayList<>(List.of(Column.words("")));
  private final List<List<Cell>> main = new ArrayList<>();
  private final List<List<Cell>> more = new ArrayList<>();
  private final boolean ratioColumn;

  ScenarioTables(Run run, Contest contest, Latencies latencies) {
    this.contest = contest;
    this.latencies = latencies;
    ratioColumn = run.contenders().size() == 2;
    run.contenders().forEach(label -> columns.add(Column.figures(label)));
    columns.add(Column.words("ratio [95% interval]"));
    contest.figures().forEach(this::figure);
    heading(main, "resources");
    heading(more, "memory, data and the engine's counters");
    for (Cost cost : Cost.values()) {
      measure(
          MINOR.contains(cost) ? more : main,
          cost.label(),
          cost,
          cost::format,
          cost.metric().isPresent());
      if (cost == Cost.DISK_WRITE) {
        row(main, "writes counted at", DiskWrites::methods, null);
      }
    }
    count("keys at the end", trial -> Optional.ofNullable(trial.data()).map(StoredData::keys));
    contest.sides().stream()
        .flatMap(side -> side.measured().stream())
        .flatMap(trial -> trial.statistics().keySet().stream())
        .distinct()
        .sorted()
        .forEach(name -> count(name, trial -> Optional.ofNullable(trial.statistics().get(name))));
  }

  Table main() {
    return table(main);
  }

  Table more() {
    return table(more);
  }

  private Table table(List<List<Cell>> rows) {
    List<List<Cell>> kept = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      if (!Table.isHeading(rows.get(i))
          || (i + 1 < rows.size() && !Table.isHeading(rows.get(i + 1)))) {
        kept.add(rows.get(i));
      }
    }
    return new Table("", "", columns, kept).withoutEmptyColumns();
  }

  private void figure(Figure figure) {
    String unit = Latencies.per(latencies.of(contest, figure).stream());
    String per = unit.isEmpty() ? "" : ", latency per " + unit;
    heading(main, contest.label(figure) + per);
    heading(more, contest.label(figure) + per);
    measure(main, "per second", Measure.throughput(figure), Formats::rate, true);
    if (contest.settles(figure)) {
      measure(main, "settled", Measure.settled(figure), Formats::rate, true);
    }
    latency(main, "p50", figure, Latency::p50);
    measure(main, "typical p99", Measure.p99(figure), Formats::nanos, true);
    measure(main, "typical p99 from due", Measure.p99FromDue(figure), Formats::nanos, true);
    latency(main, "max", figure, Latency::max);
    latency(more, "mean", figure, Latency::mean);
    latency(more, "p95", figure, Latency::p95);
    latency(more, "p99, repeats merged", figure, Latency::p99);
    latency(more, "p99.9", figure, Latency::p999);
    row(
        more,
        "variation (CV)",
        side -> latencies.of(contest, figure, side).map(Latency::cv).map(Formats::percent),
        null);
    measure(
        more,
        "duration",
        trial -> figure.phaseIn(trial).map(each -> each.seconds() * 1e9),
        Formats::nanos,
        false);
    count("operations", trial -> figure.in(trial).map(OperationResult::count));
    count("found", trial -> figure.in(trial).map(OperationResult::found));
    count("rows", trial -> figure.in(trial).map(OperationResult::rows));
    if (figure.reads()) {
      row(
          more,
          "checked in full",
          side -> side.least(Measure.checkedShare(figure)).map(Formats::share),
          null);
    }
    for (TransactionTable.Count count : TransactionTable.COUNTS) {
      row(main, count.name(), side -> count.of(side, figure), null);
    }
    row(
        main,
        "checksum",
        side ->
            side.measured().stream()
                .findFirst()
                .flatMap(figure::in)
                .map(OperationResult::checksum)
                .map(String::valueOf),
        null);
  }

  private void heading(List<List<Cell>> rows, String text) {
    row(rows, text, side -> Optional.of(""), null);
  }

  private void count(String name, Function<Trial, Optional<Long>> read) {
    Measure measure = trial -> read.apply(trial).map(Long::doubleValue);
    measure(more, name, measure, value -> Formats.count(Math.round(value)), false);
  }

  private void measure(
      List<List<Cell>> rows,
      String name,
      Measure measure,
      DoubleFunction<String> format,
      boolean compared) {
    row(
        rows,
        name,
        side ->
            (compared ? contest.typical(side, measure) : side.typical(measure))
                .map(
                    value ->
                        (side.hasBound(measure) ? DiskWrites.AT_MOST : "") + format.apply(value)),
        compared ? measure : null);
  }

  private void latency(
      List<List<Cell>> rows, String name, Figure figure, Function<Latency, @Nullable Number> read) {
    row(
        rows,
        name,
        side ->
            latencies
                .of(contest, figure, side)
                .map(read)
                .map(nanos -> Formats.nanos(nanos.doubleValue())),
        null);
  }

  private void row(
      List<List<Cell>> rows,
      String name,
      Function<Side, Optional<String>> value,
      @Nullable Measure compared) {
    if (contest.sides().stream().map(value).allMatch(Optional::isEmpty)) {
      return;
    }
    List<Cell> row = new ArrayList<>(List.of(Cell.of(name)));
    Cell onlyRatio = Cell.EMPTY;
    for (Side side : contest.sides()) {
      Cell cell = Cell.of(value.apply(side).orElse(side.absence()));
      Optional<Cell> ratio =
          Optional.ofNullable(compared)
              .flatMap(measure -> Cell.ratio(contest, side, contest.baseline(), measure));
      if (ratioColumn) {
        onlyRatio = ratio.orElse(onlyRatio);
        row.add(cell);
      } else {
        row.add(
            ratio
                .map(each -> new Cell(cell.text(), each.whole(), each.tone(), List.of()))
                .orElse(cell));
      }
    }
    row.add(onlyRatio);
    rows.add(row);
  }
}
