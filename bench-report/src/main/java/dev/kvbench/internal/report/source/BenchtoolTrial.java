package dev.kvbench.internal.report.source;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rows of one run of benchtool on one engine, which become one trial with a phase each. */
final class BenchtoolTrial {
  private static final double MEBIBYTE = 1 << 20;
  private static final Map<String, Figure> FIGURES =
      Map.of(
          "put", new Figure("write", "put"),
          "get", new Figure("read", "get"),
          "delete", new Figure("delete", "delete"),
          "seek", new Figure("seek", "seek"),
          "range", new Figure("range", "range"),
          "iter", new Figure("scan", "scan"));
  private static final List<String> ORDER =
      List.of("put", "get", "delete", "seek", "range", "iter");

  private final BenchtoolRow first;
  private final Map<String, BenchtoolRow> rows =
      new TreeMap<>(Comparator.comparing(ORDER::indexOf));

  BenchtoolTrial(BenchtoolRow first) {
    this.first = first;
    add(first);
  }

  /** Returns what the rows of one run have in common: benchtool measures resources once a run. */
  static List<Object> identity(BenchtoolRow row) {
    return List.of(
        row.engine(),
        row.cells().getOrDefault("test_name", ""),
        row.number("peak_rss_mb"),
        row.number("cpu_user_sec"),
        row.number("cpu_sys_sec"));
  }

  /** Adds a row, unless its operation is already here. */
  boolean add(BenchtoolRow row) {
    String operation = Names.normalise(row.text("operation"));
    if (!ORDER.contains(operation)) {
      throw new IllegalArgumentException(
          row.place()
              + ": "
              + Names.unknown("operation", row.text("operation"), ORDER).getMessage());
    }
    return rows.putIfAbsent(operation, row) == null;
  }

  String engine() {
    return first.engine();
  }

  Optional<String> testName() {
    return Optional.ofNullable(first.cells().get("test_name"));
  }

  /** Returns the operations but the scan that ends every test, such as {@code put-get}. */
  String work() {
    return rows.keySet().stream()
        .filter(each -> rows.size() == 1 || !each.equals("iter"))
        .collect(Collectors.joining("-"));
  }

  Map<String, Object> parameters() {
    Map<String, Object> values = new LinkedHashMap<>();
    for (String name : List.of("workload", "pattern")) {
      Optional.ofNullable(first.cells().get(name)).ifPresent(text -> values.put(name, text));
    }
    BiConsumer<String, String> copy =
        (column, name) ->
            first.number(column).ifPresent(value -> values.put(name, Math.round(value)));
    copy.accept("num_operations", "operations");
    copy.accept("key_size", "keySize");
    copy.accept("value_size", "valueSize");
    copy.accept("threads", "threads");
    copy.accept("batch_size", "batchSize");
    if (rows.containsKey("range")) {
      copy.accept("range_size", "rangeSize");
    }
    first.number("sync_enabled").ifPresent(sync -> values.put("sync", sync > 0));
    values.put(Side.IMPORTED_FROM, "benchtool");
    return values;
  }

  Trial toTrial(String scenario, int repeat) {
    List<PhaseResult> phases = new ArrayList<>();
    Map<String, OperationResult> totals = new LinkedHashMap<>();
    rows.forEach((name, row) -> phases.add(phase(requireNonNull(FIGURES.get(name)), row)));
    phases.forEach(phase -> totals.putAll(phase.operations()));
    return new Trial(
        scenario,
        engine(),
        engine(),
        null,
        repeat,
        Status.OK,
        null,
        null,
        false,
        new ScenarioParameters(null, Map.of(), parameters()),
        Map.of(),
        phases.stream().mapToDouble(PhaseResult::seconds).sum(),
        null,
        phases,
        totals,
        resources(),
        null,
        Map.of(),
        List.of(),
        null,
        null);
  }

  private static PhaseResult phase(Figure figure, BenchtoolRow row) {
    boolean scan = figure.operation().equals("scan");
    double seconds = row.required("duration_sec");
    double perSecond = row.required("ops_per_sec");
    long count =
        Math.round(
            row.measured("num_operations").filter(each -> !scan).orElse(seconds * perSecond));
    OperationResult result =
        new OperationResult(count, perSecond, null, null, null, latency(figure, row), null, null);
    int threads = scan ? 1 : row.measured("threads").orElse(1.0).intValue();
    return new PhaseResult(
        figure.phase(),
        threads,
        seconds,
        null,
        Map.of(figure.operation(), result),
        null,
        List.of(),
        null,
        null,
        null,
        null,
        null);
  }

  private static @Nullable Latency latency(Figure figure, BenchtoolRow row) {
    Optional<Double> mean = row.measured("avg_latency_us");
    if (mean.isEmpty()) {
      return null;
    }
    String per = figure.operation().equals("range") ? "range" : "key";
    if (figure.writes()) {
      per = row.measured("batch_size").map(size -> size > 1 ? "batch" : "key").orElse("call");
    }
    return new Latency(
        per,
        null,
        mean.get() * 1000,
        nanos(row, "p50_us"),
        nanos(row, "p95_us"),
        nanos(row, "p99_us"),
        null,
        nanos(row, "max_us"),
        row.measured("cv_percent").map(percent -> percent / 100).orElse(null),
        null);
  }

  private Resources resources() {
    return new Resources(
        bytes(first.measured("peak_rss_mb")),
        null,
        null,
        null,
        first.number("cpu_user_sec").orElse(null),
        first.number("cpu_sys_sec").orElse(null),
        bytes(first.number("disk_read_mb")),
        bytes(first.number("disk_write_mb")),
        bytes(first.number("db_size_mb")),
        first.measured("write_amp").orElse(null),
        first.measured("read_amp").orElse(null),
        first.measured("space_amp").orElse(null),
        null,
        null,
        null,
        null,
        null);
  }

  private static @Nullable Long nanos(BenchtoolRow row, String column) {
    return row.measured(column).map(micros -> Math.round(micros * 1000)).orElse(null);
  }

  private static @Nullable Long bytes(Optional<Double> mebibytes) {
    return mebibytes.map(each -> Math.round(each * MEBIBYTE)).orElse(null);
  }
}
