package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kvbench.internal.report.model.Rerun;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The summary must be enough to choose by, and claim no more than the intervals show. */
class SummaryTest {
  private static final Consumer<TrialBuilder> PLAIN = trial -> {};
  private static final Consumer<TrialBuilder> WRONG = trial -> trial.status = Status.WRONG;
  private static final Consumer<TrialBuilder> LOSSY =
      trial ->
          trial.warnings =
              List.of("durability: it syncs often; a crash can lose acknowledged writes");

  @TempDir Path folder;

  private static List<Trial> steady(
      String scenario, String label, double rate, Consumer<TrialBuilder> change) {
    return repeats(scenario, label, change, rate, rate, rate);
  }

  private static List<Trial> steady(String scenario, String label, double rate) {
    return steady(scenario, label, rate, PLAIN);
  }

  private static List<Trial> noisy(String scenario, String label, double rate) {
    return repeats(scenario, label, rate * 0.8, rate, rate / 0.8);
  }

  private static String summary(Results results) {
    return Reports.summary(results).replaceAll("\\s+", " ");
  }

  private static String summary(List<List<Trial>> sides) {
    return summary(run(sides));
  }

  @Test
  void theWinnerIsNamedInEveryFormatAlsoWhenItIsTheBaseline() throws IOException {
    Results results = run(List.of(steady("s", "a", 100), steady("s", "b", 150)));

    assertThat(Reports.write(results, folder)).endsWith(Reports.summary(results));
    assertThat(summary(results)).startsWith("SUMMARY b is 1.50x faster than a [1.50, 1.50].");
    assertThat(List.of("report.md", "report.html"))
        .allSatisfy(
            name ->
                assertThat(folder.resolve(name)).content().contains("b is 1.50× faster than a"));
  }

  @Test
  void theWinnersCostsAreTheWorstOfAnyScenario() {
    Consumer<TrialBuilder> costly =
        trial -> {
          trial.latency = TrialBuilder.latency(20_000, 50_000);
          trial.peakRss = 200 << 20;
          trial.size = 50 << 20;
        };
    assertThat(
            summary(
                List.of(
                    steady("one", "a", 300),
                    steady("one", "b", 100),
                    steady("two", "a", 200, costly),
                    steady("two", "b", 100))))
        .contains(
            "a is faster than b in all 2 scenarios, by 2.00x to 3.00x.",
            "p99 latency 10.0x higher (two), memory 3.00x higher (two); same within 5%: disk writes",
            "size on disk 2.00x lower (two)");
  }

  @Test
  void winsOnBothSidesAreBothTold() {
    assertThat(
            summary(
                List.of(
                    steady("r", "a", 400),
                    steady("r", "b", 100),
                    steady("w", "a", 100),
                    steady("w", "b", 200),
                    steady("s", "a", 102),
                    steady("s", "b", 100))))
        .contains(
            "a is faster than b in 1 of 3 scenarios, by 4.00x; b is faster in 1, by 2.00x. 1 is the same within 5%.");
  }

  @Test
  void aSmallDifferenceIsTheSameAndNeedsNoFurtherRun() {
    assertThat(summary(List.of(steady("s", "a", 102), steady("s", "b", 100))))
        .contains("a and b are the same within 5%")
        .doesNotContain("faster", "To decide");
  }

  @Test
  void whatIsUndecidedHasNoWinnerButACommand() {
    Results results = run(List.of(noisy("s", "a", 110), steady("s", "b", 100)));
    assertThat(summary(results)).startsWith("SUMMARY Undecided: neither is shown to be faster.");
    assertThat(Reports.summary(results))
        .endsWith("\n  " + Rerun.toDecide(Run.of(results)).orElseThrow().command() + "\n");
  }

  @Test
  void ranksAreAsOpenAsTheIntervals() {
    assertThat(
            summary(
                List.of(
                    steady("s", "d", 10),
                    noisy("s", "b", 110),
                    steady("s", "a", 900),
                    steady("s", "c", 100))))
        .contains("a is the fastest of 4: 8.18x faster than b")
        .containsSubsequence("1 a 900/s", "2-3 b 110/s", "2-3 c 100/s 9.00x slower", "4 d 10.0/s");
  }

  @Test
  void aTieAtTheTopIsDecidedAgainstTheLeaderAndNotTheBaseline() {
    assertThat(
            summary(List.of(steady("s", "a", 1000), noisy("s", "b", 900), steady("s", "c", 100))))
        .contains(
            "No single winner: the lead is undecided between a and b. a is 10.0x faster than c",
            "--baseline=a");
  }

  @Test
  void anOverallWinnerDoesNotHideWhereAnotherWins() {
    assertThat(
            summary(
                List.of(
                    steady("r", "a", 900),
                    steady("r", "b", 100),
                    steady("r", "c", 50),
                    steady("w", "a", 100),
                    steady("w", "b", 200),
                    steady("w", "c", 50))))
        .contains("a is the fastest of 3 overall", "Fastest a in r 9.00x; b in w 2.00x");
  }

  @Test
  void aWrongAnswerAnywhereRulesAContenderOut() {
    assertThat(
            summary(
                List.of(
                    steady("r", "a", 900),
                    steady("r", "b", 100),
                    steady("w", "a", 900, WRONG),
                    steady("w", "b", 100))))
        .contains(
            "a gave wrong answers and is ruled out. Only b is left.",
            "in w: key 7 has another key's value")
        .doesNotContain("faster");
  }

  @Test
  void whatSpeaksAgainstTheWinnerIsInTheHeadline() {
    Consumer<TrialBuilder> risky =
        LOSSY.andThen(
            trial -> {
              trial.settings.put("durability", "buffered");
              trial.status = trial.repeat() == 3 ? Status.CRASHED : Status.OK;
            });
    assertThat(summary(List.of(steady("s", "a", 200, risky), steady("s", "b", 100))))
        .contains(
            "But a crashed, can lose data and is less durable.",
            "Beware a: a crash can lose acknowledged writes",
            "Beware a: ran with weaker durability: buffered against process");
  }

  @Test
  void aFigureOfNoWorkOrFewSamplesOrOneRepeatWinsNothing() {
    Consumer<TrialBuilder> idle =
        trial -> {
          trial.operation = "compact";
          trial.statistics.put("compactions", 0L);
        };
    Consumer<TrialBuilder> few = trial -> trial.latency = TrialBuilder.latency(10, 900_000);
    assertThat(
            Reports.terminal(
                run(List.of(steady("s", "a", 900, idle), steady("s", "b", 100, idle)))))
        .contains("9.00x no verdict: no work", "No verdict on a and b: no work.")
        .doesNotContain("faster");
    assertThat(summary(List.of(steady("s", "a", 200, few), steady("s", "b", 100))))
        .contains("too few samples: p99 latency")
        .doesNotContain("higher");
    assertThat(summary(List.of(repeats("s", "a", 200), repeats("s", "b", 100))))
        .startsWith("SUMMARY No verdict: a single repeat gives no interval.");
  }

  @Test
  void aMarkInTheSummaryIsExplainedThere() {
    Consumer<TrialBuilder> disturbed = trial -> trial.otherLoad = 0.5;
    assertThat(
            summary(
                List.of(
                    steady("one", "a", 300, disturbed),
                    steady("one", "b", 100),
                    steady("two", "a", 300),
                    steady("two", "b", 100))))
        .contains(
            "one 3.00x faster [3.00, 3.00] (1)",
            "Warnings (1) a: other processes were using the CPU");
  }

  @Test
  void theWorkloadIsOneSentence() {
    Consumer<TrialBuilder> described =
        trial ->
            trial.parameters.putAll(
                Map.of(
                    "operations",
                    5_000_000,
                    "keys",
                    200_000,
                    "keySize",
                    16,
                    "valueSize",
                    "100..4096",
                    "pattern",
                    "zipfian"));
    assertThat(summary(List.of(steady("s", "a", 100, described))))
        .contains(
            "Workload put, 5M operations on 200k keys of 16 B with values of 100 B to 4.00 KiB, zipfian access, 2 threads, durability process.");
  }

  @Test
  void aReplayIsDescribedByItsTrace() throws IOException {
    Results results =
        run(List.of(steady("s", "a", 100, trial -> trial.parameters.put("trace", "app.kvt"))));
    ObjectNode tree = (ObjectNode) new ObjectMapper().readTree(ResultsFile.encode(results));
    tree.withObject("/run/traces")
        .set(
            "s",
            new ObjectMapper()
                .readTree(
                    """
            {"operations": 40000, "mix": {"put": 10000, "get": 30000}, "distinctKeys": 500,
             "valueSizes": {"mean": 80, "min": 1, "max": 200}}"""));
    Path file = Files.writeString(folder.resolve("results.json"), tree.toString());

    assertThat(summary(ResultsFile.read(file)))
        .contains(
            "a replay of app.kvt, 40k recorded operations (75% get and 25% put) on 500 keys with values of about 80 B, 2 threads");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void sixtyScenariosFitOneScreen(int contenders) {
    Random random = new Random(contenders);
    List<List<Trial>> sides = new ArrayList<>();
    for (int scenario = 0; scenario < 60; scenario++) {
      for (int engine = 0; engine < contenders; engine++) {
        Status status = engine == 3 && scenario % 9 == 0 ? Status.CRASHED : Status.OK;
        long size = (1L + random.nextInt(9)) << 20;
        Consumer<TrialBuilder> varied =
            (engine < 3 ? LOSSY : PLAIN)
                .andThen(
                    trial -> {
                      trial.status = status;
                      trial.size = size;
                      trial.peakRss += 9 * size;
                      trial.otherLoad = random.nextDouble(0.17);
                    });
        double rate = random.nextDouble(1e5, 2e5);
        sides.add(
            repeats(
                "write-then-read/value-size=4096/threads=" + scenario,
                "contender-" + engine,
                varied,
                random.doubles(3, rate, rate * 1.2).toArray()));
      }
    }
    String summary = Reports.summary(run(sides));

    assertThat(summary).contains("can lose acknowledged writes", "60 scenarios");
    assertThat(summary.lines().mapToInt(line -> 1 + (line.length() - 1) / 100).sum())
        .isLessThan(24);
    assertThat(summary.lines().filter(line -> line.length() > 100))
        .allMatch(line -> line.startsWith("  kvbench "));
  }
}
