package dev.kvbench.internal.report;

import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.result.HeapUse;
import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Paging;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.PublishedRatio;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Sample;
import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.result.TimeUse;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.HdrHistogram.Histogram;

/** Makes up a trial with known figures. By default it gives no reason for a warning. */
final class TrialBuilder {
  private HeapUse heap;
  private static final Latency USUAL_LATENCY = latency(20_000, 5_000);

  private final String scenario;
  private final String contender;
  private final int repeat;
  private final double perSecond;
  final Map<String, Object> parameters = new LinkedHashMap<>(Map.of("threads", 2));
  final Map<String, String> settings =
      new LinkedHashMap<>(Map.of("memtable-size", "65536", "durability", "process"));
  final Map<String, Long> statistics = new HashMap<>(Map.of("compactions", 3L));
  String operation = "put";
  Status status = Status.OK;
  String message = "key 7 has another key's value";
  String digest = "same";
  String version = "1.0";
  double seconds = 2;
  int threads = 2;
  long peakRss = 100 << 20;
  long diskRead = 500 << 20;
  long size = 100 << 20;
  Double rate;
  TimeUse time;
  Double checkedShare = 1.0;
  String engine = "engine";
  String diskWriteMethod = "process";
  String diskWriteDoubt;
  double writeAmplification = 2;
  Map<String, OperationResult> mix;
  Paging paging;
  double steal;
  double otherLoad;
  Latency latency = USUAL_LATENCY;
  List<Sample> series = List.of();
  List<String> warnings = List.of();
  Map<String, String> sweep = Map.of();

  TrialBuilder(String scenario, String contender, int repeat, double perSecond) {
    this.scenario = scenario;
    this.contender = contender;
    this.repeat = repeat;
    this.perSecond = perSecond;
  }

  /** Returns a trial for each of the rates, as repeats 1, 2 and so on. */
  static List<Trial> repeats(
      String scenario, String contender, Consumer<TrialBuilder> change, double... rates) {
    List<Trial> trials = new ArrayList<>();
    for (double rate : rates) {
      TrialBuilder trial = new TrialBuilder(scenario, contender, trials.size() + 1, rate);
      change.accept(trial);
      trials.add(trial.build());
    }
    return trials;
  }

  static List<Trial> repeats(String scenario, String contender, double... rates) {
    return repeats(scenario, contender, trial -> {}, rates);
  }

  static Latency latency(int samples, long nanos) {
    Histogram histogram = new Histogram(3);
    histogram.recordValueWithCount(nanos, samples);
    return Latency.of("key", histogram);
  }

  /** Returns ten samples a second while the rate goes evenly from one value to another. */
  static List<Sample> series(double seconds, double firstRate, double lastRate) {
    List<Sample> series = new ArrayList<>();
    int count = (int) (seconds * 10);
    double operations = 0;
    for (int i = 1; i <= count; i++) {
      operations += (firstRate + (lastRate - firstRate) * i / count) / 10;
      series.add(
          new Sample(
              i / 10.0,
              (long) operations,
              (80L << 20) + i * 4096L,
              i / 8.0,
              i * 300_000L,
              i * 900_000L));
    }
    return series;
  }

  /** Returns a finished run whose last contender is the baseline. */
  static Results run(List<List<Trial>> sides) {
    return run(sides, "ext4", List.of());
  }

  static Results run(List<List<Trial>> sides, String fileSystem, List<PublishedRatio> published) {
    List<Trial> trials = sides.stream().flatMap(List::stream).toList();
    List<String> contenders = trials.stream().map(Trial::contender).distinct().toList();
    return Results.of(
        new RunDescription(
            "0.1.0",
            null,
            null,
            List.of("-e", String.join(",", contenders)),
            null,
            1,
            trials.stream().mapToInt(Trial::repeat).max().orElseThrow(),
            contenders,
            contenders.get(contenders.size() - 1),
            trials.stream().map(Trial::scenario).distinct().toList(),
            published,
            "plan",
            null,
            List.of(),
            Map.of(),
            null,
            null,
            null),
        new Environment("Linux", "a processor", 4, 8L << 30, "17", fileSystem, Map.of()),
        trials);
  }

  /** Returns an operation that has a share of this trial's throughput. */
  OperationResult share(double share, long nanos) {
    double speed = share * perSecond;
    return new OperationResult(
        (long) (speed * seconds), speed, speed / 2, null, null, latency(20_000, nanos), null, null);
  }

  int repeat() {
    return repeat;
  }

  Trial build() {
    ScenarioParameters asked =
        new ScenarioParameters(sweep.isEmpty() ? null : "sweep", sweep, parameters);
    if (status != Status.OK) {
      return new Trial(
          scenario, contender, "engine", version, repeat, status, message, null, true, asked,
          Map.of(), null, null, List.of(), Map.of(), null, null, Map.of(), List.of(), null, null);
    }
    Resources used =
        new Resources(
            peakRss,
            50L << 20,
            null,
            null,
            1.5,
            0.5,
            diskRead,
            200L << 20,
            size,
            writeAmplification,
            null,
            1.1,
            steal,
            otherLoad,
            diskWriteMethod,
            diskWriteDoubt,
            paging);
    Map<String, OperationResult> operations =
        mix != null
            ? mix
            : Map.of(
                operation,
                new OperationResult(
                    (long) (perSecond * seconds),
                    perSecond,
                    perSecond / 2,
                    null,
                    null,
                    latency,
                    null,
                    null));
    PhaseResult phase =
        new PhaseResult(
            "work",
            threads,
            seconds,
            2 * seconds,
            operations,
            used,
            series,
            rate,
            null,
            checkedShare,
            heap,
            time);
    return new Trial(
        scenario,
        contender,
        engine,
        version,
        repeat,
        status,
        null,
        null,
        true,
        asked,
        settings,
        seconds,
        2 * seconds,
        List.of(phase),
        operations,
        used,
        new StoredData(1000, 1 << 20, digest),
        statistics,
        warnings,
        null,
        null);
  }

  public TrialBuilder heap(HeapUse used) {
    heap = used;
    return this;
  }
}
