package dev.kvbench.internal.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.internal.report.Analysis;
import dev.kvbench.internal.report.Reports;
import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.Comparison;
import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.schedule.Turn;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.SearchPlan;
import dev.kvbench.internal.suite.Suites;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Searches on engines that do 100,000 a second unpaced, and keep 5 ms up to a planted rate. */
class SimulatedSearchTest {
  private static final double UNPACED = 100_000;

  private final Order order = new Order(Suites.load("quick"));
  private final List<Trial> trials = new ArrayList<>();

  SimulatedSearchTest() {
    order.engines = List.of("a=lmdb", "b=lmdb");
    order.only = List.of("read");
    order.repeats = 6;
    order.slo = LatencyLimit.parse("p99=5ms");
  }

  /** Runs so many more rounds at most, as a new command would. */
  private Results run(Driver driver, int rounds, ToDoubleFunction<String> knee) {
    Plan plan = driver.plan();
    for (int i = 0; i < rounds; i++) {
      List<Turn> round =
          Turn.firstRound(driver.options().schedule().remaining(plan, plan.scenarios(), trials));
      if (round.isEmpty()) {
        break;
      }
      Round stamp = new Round(trials.size() + 1, trials.size(), trials.size() + 1);
      round.forEach(
          turn -> trials.add(trial(turn, knee.applyAsDouble(turn.contender().label())).in(stamp)));
    }
    return Analysis.of(
        Results.of(
            new RunDescription(
                "1",
                null,
                null,
                List.of(),
                null,
                1,
                plan.repeats(),
                List.of("a", "b"),
                "b",
                List.of("read"),
                List.of(),
                "plan",
                null,
                List.of(),
                Map.of(),
                null,
                null,
                null),
            new Environment(null, null, null, null, null, null, Map.of()),
            trials));
  }

  private Results run(int rounds, double kneeOfA, double kneeOfB) {
    return run(Driver.of(order), rounds, label -> label.equals("a") ? kneeOfA : kneeOfB);
  }

  /** A negative knee crashes every paced trial. */
  private static Trial trial(Turn turn, double knee) {
    return trial(turn, turn.planned().scenario().stage(1).extent().rate(), knee);
  }

  private static Trial trial(Turn turn, double rate, double knee) {
    double speed = rate == 0 ? UNPACED : Math.min(rate, UNPACED);
    long nanos = Math.round(5e6 * rate / knee);
    Latency latency = new Latency("key", 10_000L, 1.0, 1L, 1L, nanos, nanos, nanos, null, null);
    Map<String, OperationResult> gets =
        Map.of(
            "get",
            new OperationResult(
                10_000, speed, null, null, null, latency, rate == 0 ? null : latency, null));
    boolean ok = rate == 0 || knee > 0;
    PhaseResult phase =
        new PhaseResult(
            "read",
            1,
            2,
            null,
            gets,
            null,
            List.of(),
            rate == 0 ? null : rate,
            null,
            null,
            null,
            null);
    return new Trial(
        "read",
        turn.contender().label(),
        "lmdb",
        null,
        turn.repeat(),
        ok ? Status.OK : Status.CRASHED,
        null,
        null,
        true,
        turn.planned().parameters(),
        Map.of(),
        2.0,
        null,
        ok ? List.of(phase) : List.of(),
        ok ? gets : Map.of(),
        null,
        null,
        Map.of(),
        List.of(),
        null,
        null);
  }

  @ParameterizedTest
  @ValueSource(doubles = {2_000, 30_000, 77_000, 99_000})
  void endsWithinFivePercentBelowTheRate(double knee) {
    run(999, knee, knee);
    assertThat(Search.outcomes(trials))
        .hasSize(12)
        .allSatisfy(each -> assertThat(Search.rate(each)).isBetween(knee / 1.051, knee));
  }

  @Test
  void aRateThatIsNotSustainedMissesEvenALooseLimit() {
    run(999, 1e9, 1e9);
    assertThat(Search.outcomes(trials))
        .allSatisfy(
            each -> assertThat(Search.rate(each)).isBetween(0.97 * UNPACED, 1.021 * UNPACED));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.15})
  void theIntervalCoversTheTrueRatioWithAndWithoutNoise(double noise) {
    Random random = new Random(1);
    Plan plan = Driver.of(order).plan();
    int covered = 0;
    for (int run = 0; run < 200; run++) {
      double base = 20_000 + 30_000 * random.nextDouble();
      double ratio = 1 + 0.3 * random.nextDouble();
      DoubleSupplier knee = () -> base * Math.exp(noise * random.nextGaussian());
      Estimate found =
          Estimate.of(
              IntStream.rangeClosed(6 * run + 1, 6 * run + 6)
                  .mapToDouble(
                      repeat ->
                          search(plan, 0, repeat, () -> ratio * knee.getAsDouble())
                              / search(plan, 1, repeat, knee))
                  .toArray());
      covered += found.low() <= ratio && ratio <= found.high() ? 1 : 0;
    }
    assertThat(covered).isGreaterThanOrEqualTo(182);
  }

  private double search(Plan plan, int contender, int repeat, DoubleSupplier knee) {
    Turn turn = new Turn(plan.scenarios().get(0), plan.contenders().get(contender), repeat);
    List<Trial> own = new ArrayList<>(List.of(trial(turn, 0, 1)));
    Search search = new Search(order.slo, own);
    while (!search.isFinished()) {
      own.add(trial(turn, search.nextRate().orElseThrow(), knee.getAsDouble()));
    }
    return Search.rate(Search.outcomes(own).get(0));
  }

  @Test
  void resumesFromItsFileInMidSearch(@TempDir Path folder) throws IOException {
    List<Comparison> whole = run(999, 60_000, 20_000).comparisons();
    trials.clear();
    Results part = run(3, 60_000, 20_000);
    assertThat(part.comparisons()).isEmpty();
    Reports.write(part, folder);
    trials.clear();
    trials.addAll(ResultsFile.read(folder.resolve(ResultsFile.NAME)).trials());
    assertThat(run(999, 60_000, 20_000).comparisons()).isEqualTo(whole);
  }

  @Test
  void reportsCompareTheRatesAndNothingElse(@TempDir Path folder) throws IOException {
    Results results = run(999, 60_000, 20_000);
    assertThat(Reports.write(results, folder))
        .containsIgnoringWhitespaces("By the highest rate with p99 within 5 ms: a is")
        .doesNotContain("the rate that was asked for");
    assertThat(results.comparisons().get(0).ratio()).isBetween(2.85, 3.15);
    assertThat(results.comparisons().get(0).pairs()).isEqualTo(6);
    assertThat(results.dueComparisons()).isNotEmpty().allMatch(each -> each.verdict() == null);
    assertThat(folder.resolve("report.html")).content().contains("Latency against rate");
    assertThat(folder.resolve("report.md")).content().contains("## Searches");
    assertThat(folder.resolve("results.csv")).content().contains("p99=5ms,true", "p99=5ms,false");
  }

  @Test
  void aContenderThatMeetsTheLimitAtNoRateIsNamedAndHasNoRatio(@TempDir Path folder)
      throws IOException {
    Results results = run(999, 60_000, 10);
    assertThat(results.comparisons()).isEmpty();
    assertThat(Reports.write(results, folder))
        .containsIgnoringWhitespaces("b: 6 of 6 searches in read found no rate");
  }

  @Test
  void aCrashEndsItsSearchAndLeavesNoFigure() {
    assertThat(run(999, -1, 20_000).comparisons()).isEmpty();
    assertThat(Search.outcomes(trials))
        .filteredOn(each -> each.status() == Status.CRASHED)
        .hasSize(6);
  }

  @Test
  void aPrecisionAddsWholeSearches() {
    order.repeats = 2;
    order.precision = 0.1;
    assertThat(run(999, 60_000, 20_000).comparisons().get(0).pairs()).isEqualTo(6);
  }

  @Test
  void aSetRateGetsAVerdictOnTheLatencyFromTheTimeDue() {
    order.slo = null;
    order.overrides = order.overrides.with(Parameter.RATE, "1000");
    Results results = run(999, 60_000, 20_000);
    assertThat(results.dueComparisons().get(0).verdict()).isEqualTo("lower");
    assertThat(Reports.summary(results))
        .containsIgnoringWhitespaces(
            "From the time due, the p99 latency of a against b is 3.00x lower");
  }

  @Test
  void aPacedTrialLeadsInAndEndsByCount() {
    assertThat(SearchPlan.at(Driver.of(order).plan().scenarios().get(0), 1000).scenario().phases())
        .extracting(Phase::extent)
        .containsExactly(new Extent(1000, null, 1000), new Extent(2000, null, 1000));
  }

  @Test
  void saysWhatItCannotSearch() {
    order.only = List.of("read", "scan");
    assertThat(Driver.of(order).plan().notes()).anyMatch(note -> note.contains("leaves out scan"));
    order.only = List.of("scan");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Driver.of(order))
        .withMessageContaining("nothing to search");
    order.overrides = order.overrides.with(Parameter.RATE, "1000");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Driver.of(order))
        .withMessageContaining("leave out --rate");
  }

  @ParameterizedTest
  @CsvSource({
    "P99 = 5 ms,p99=5ms",
    "p999=0.25ms,p99.9=250us",
    "max=2s,max=2000ms",
    "p50=7µs,p50=7us"
  })
  void readsALimit(String text, String plain) {
    assertThat(LatencyLimit.parse(text)).hasToString(plain).isEqualTo(LatencyLimit.parse(plain));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "5ms", "p99=5", "p99=0ms", "p99=-1ms", "p42=5ms", "p50=1ms,p99=5ms"})
  void refusesWhatIsNoLimit(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LatencyLimit.parse(text))
        .withMessageContaining("such as p99=5ms");
  }
}
