package dev.kvbench.internal.report.render;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Spent;
import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Paging;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** results.csv: a row for each operation of each phase of each trial, with nothing averaged. */
public final class CsvReport {
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();
  private static final Map<String, Function<Row, Optional<?>>> COLUMNS = new LinkedHashMap<>();

  /** A trial without figures has one row, with no figure. */
  private record Row(Trial trial, Optional<Figure> figure) {
    Optional<PhaseResult> phase() {
      return figure.flatMap(each -> each.phaseIn(trial));
    }

    Optional<OperationResult> operation() {
      return figure.flatMap(each -> each.in(trial));
    }

    Optional<String> asWritten() {
      return operation()
          .map(each -> String.join("+", each.asWritten().keySet()))
          .filter(names -> !names.isEmpty())
          .or(() -> figure.map(Figure::operation));
    }

    Optional<Latency> latency() {
      return operation().map(OperationResult::latencyNanos);
    }

    Optional<Resources> resources() {
      return figure.map(each -> trial.resources());
    }
  }

  static {
    ofTrial("scenario", Trial::scenario);
    ofTrial("contender", Trial::contender);
    ofTrial("engine", Trial::engine);
    ofTrial("engineVersion", Trial::engineVersion);
    ofTrial("repeat", Trial::repeat);
    ofTrial("status", Trial::status);
    ofTrial("checked", Trial::checked);
    COLUMNS.put("phase", row -> row.figure.map(Figure::phase));
    COLUMNS.put("operation", row -> row.figure.map(Figure::operation));
    COLUMNS.put("threads", row -> row.phase().map(PhaseResult::threads));
    COLUMNS.put("seconds", row -> row.phase().map(PhaseResult::seconds));
    COLUMNS.put("settledSeconds", row -> row.phase().map(PhaseResult::settledSeconds));
    COLUMNS.put("count", row -> row.operation().map(OperationResult::count));
    COLUMNS.put("perSecond", row -> row.operation().map(OperationResult::perSecond));
    COLUMNS.put("settledPerSecond", row -> row.operation().map(OperationResult::settledPerSecond));
    COLUMNS.put("found", row -> row.operation().map(OperationResult::found));
    COLUMNS.put("rows", row -> row.operation().map(OperationResult::rows));
    COLUMNS.put("latencyPer", row -> row.latency().map(Latency::per));
    COLUMNS.put("meanNanos", row -> row.latency().map(Latency::mean));
    COLUMNS.put("p50Nanos", row -> row.latency().map(Latency::p50));
    COLUMNS.put("p95Nanos", row -> row.latency().map(Latency::p95));
    COLUMNS.put("p99Nanos", row -> row.latency().map(Latency::p99));
    COLUMNS.put("p999Nanos", row -> row.latency().map(Latency::p999));
    COLUMNS.put("maxNanos", row -> row.latency().map(Latency::max));
    COLUMNS.put("cv", row -> row.latency().map(Latency::cv));
    COLUMNS.put(
        "intendedP99Nanos",
        row -> row.operation().map(OperationResult::intendedLatencyNanos).map(Latency::p99));
    ofResources("peakRssBytes", Resources::peakRssBytes);
    ofResources("baselineRssBytes", Resources::baselineRssBytes);
    ofResources("cpuUserSeconds", Resources::cpuUserSeconds);
    ofResources("cpuSystemSeconds", Resources::cpuSystemSeconds);
    ofResources("diskReadBytes", Resources::diskReadBytes);
    ofResources("diskWriteBytes", Resources::diskWriteBytes);
    ofResources("databaseBytes", Resources::databaseBytes);
    ofResources("writeAmplification", Resources::writeAmplification);
    ofResources("readAmplification", Resources::readAmplification);
    ofResources("spaceAmplification", Resources::spaceAmplification);
    for (String name :
        List.of("workload", "pattern", "keys", "keySize", "valueSize", "batchSize", "rangeSize")) {
      ofTrial(name, trial -> trial.parameters().values().get(name));
    }
    ofTrial("durability", trial -> trial.settings().get("durability"));
    ofTrial("message", Trial::message);
    // Scripts count columns, so a new one goes last.
    COLUMNS.put("asWritten", Row::asWritten);
    COLUMNS.put("totalPerSecond", row -> row.phase().map(PhaseResult::totalPerSecond));
    ofResources("diskWriteMethod", Resources::diskWriteMethod);
    ofResources("diskWriteDoubt", Resources::diskWriteDoubt);
    COLUMNS.put("checkedShare", row -> row.phase().map(PhaseResult::checkedShare));
    for (TransactionTable.Count count : TransactionTable.COUNTS) {
      COLUMNS.put(
          count.name(),
          row -> row.operation().map(OperationResult::transactions).map(count.read()::applyAsLong));
    }
    for (Spent spent : Spent.values()) {
      COLUMNS.put(spent.column(), row -> row.phase().flatMap(spent::of));
    }
    ofTrial("memory", trial -> trial.parameters().values().get("memory"));
    COLUMNS.put(
        "majorFaults", row -> row.resources().map(Resources::paging).map(Paging::majorFaults));
    COLUMNS.put(
        "deviceReads", row -> row.resources().map(Resources::paging).map(Paging::deviceReads));
    ObjectStoreTable.AMOUNTS.forEach(
        amount -> COLUMNS.put(amount.name(), row -> amount.of(row.trial)));
    COLUMNS.put("targetPerSecond", row -> row.phase().map(PhaseResult::targetPerSecond));
    ofTrial("slo", trial -> trial.parameters().values().get(LatencyLimit.PARAMETER));
    COLUMNS.put(
        "sloMet",
        row ->
            LatencyLimit.of(row.trial.parameters())
                .flatMap(
                    limit ->
                        row.phase()
                            .filter(
                                phase ->
                                    phase.targetPerSecond() != null
                                        && Search.phase(row.trial)
                                            .map(PhaseResult::name)
                                            .equals(Optional.of(phase.name())))
                            .map(limit::isMetBy)));
  }

  private CsvReport() {}

  private static void ofTrial(String name, Function<Trial, @Nullable Object> read) {
    COLUMNS.put(name, row -> Optional.ofNullable(read.apply(row.trial)));
  }

  private static void ofResources(String name, Function<Resources, @Nullable Object> read) {
    COLUMNS.put(name, row -> row.resources().map(read));
  }

  /** Returns the names of all columns. */
  public static List<String> columns() {
    return List.copyOf(COLUMNS.keySet());
  }

  /** Returns the file's text. */
  public static String of(Run run) throws IOException {
    return FORMAT.format(columns().toArray()) + "\n" + lines(run.results(), columns());
  }

  /** Returns the rows alone, with these of the {@link #columns}. */
  public static String lines(Results results, List<String> columns) throws IOException {
    StringBuilder out = new StringBuilder();
    try (CSVPrinter printer = new CSVPrinter(out, FORMAT)) {
      for (Trial trial : results.trials()) {
        for (Row row : rows(trial)) {
          printer.printRecord(
              columns.stream()
                  .map(name -> requireNonNull(COLUMNS.get(name)))
                  .map(read -> read.apply(row).map(CsvReport::field).orElse(""))
                  .toList());
        }
      }
    }
    return out.toString();
  }

  private static List<Row> rows(Trial trial) {
    List<Row> rows = new ArrayList<>();
    if (trial.status() == Status.OK) {
      for (PhaseResult phase : Figure.phases(trial)) {
        for (String operation : phase.operations().keySet()) {
          rows.add(new Row(trial, Optional.of(new Figure(phase.name(), operation))));
        }
      }
    }
    return rows.isEmpty() ? List.of(new Row(trial, Optional.empty())) : rows;
  }

  /** A spreadsheet runs text that starts like a formula, unless an apostrophe stands before it. */
  private static String field(Object value) {
    if (value instanceof Double number) {
      return Double.isFinite(number) ? Quantities.plain(number) : "";
    }
    String text = value.toString();
    return value instanceof String && text.matches("(?s)\\s*[-=+@].*") ? "'" + text : text;
  }
}
