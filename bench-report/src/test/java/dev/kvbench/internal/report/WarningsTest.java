package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.HeapUse;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Trial;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WarningsTest {
  private static List<String> warnings(
      Consumer<TrialBuilder> first, Consumer<TrialBuilder> second) {
    return Analysis.of(
            run(
                List.of(
                    repeats("s", "a", first, 1e5, 1e5, 1e5),
                    repeats("s", "b", second, 1e5, 1e5, 1e5))))
        .warnings();
  }

  private static Arguments cause(String warning, Consumer<TrialBuilder> change) {
    return Arguments.of(warning, change);
  }

  static Stream<Arguments> causes() {
    return Stream.of(
        cause(
            "s: the contenders' settings differ in durability (a buffered, b process)",
            trial -> trial.settings.put("durability", "buffered")),
        cause(
            "s: the contenders' parameters differ in threads",
            trial -> trial.parameters.put("threads", 3)),
        cause("s: the contenders ended with different data", trial -> trial.digest = "other"),
        cause(
            "s, a: the harness took 21 to 23% of the time, so",
            trial ->
                trial.warnings =
                    List.of(
                        "the harness took 2" + trial.repeat() + "% of the time of phase work, so")),
        cause(
            "s, a: the engine has nothing like memtable-size, bloom-fpr (it is a B+tree)",
            trial -> {
              trial.settings.put("memtable-size", "n/a");
              trial.warnings =
                  Stream.of("memtable-size", "bloom-fpr")
                      .map(name -> name + " is replaced by n/a: it is a B+tree")
                      .toList();
            }),
        cause(
            "the trials of a ran on different versions of its engine: 1.0, 1.1",
            trial -> trial.version = trial.repeat() == 3 ? "1.1" : "1.0"),
        cause("s, a: the throughput is the rate that was asked for", trial -> trial.rate = 1e5),
        cause(
            "s, a: 99% of the answers were checked in full; the rest",
            trial -> trial.checkedShare = trial.repeat() == 2 ? 0.9999 : 1),
        cause("s, a: no compaction ran", trial -> trial.statistics.put("compactions", 0L)),
        cause("s, a: the trial was too short", trial -> trial.seconds = 0.02),
        cause("s, a: there were more threads than cores", trial -> trial.threads = 5),
        cause("s, a: the hypervisor took", trial -> trial.steal = trial.repeat() == 2 ? 0.2 : 0),
        cause(
            "s, a: the JVM paused to collect",
            trial -> trial.heap(new HeapUse("G1", 1, 9, trial.seconds / 5, 1))),
        cause("s, a: other processes were using", trial -> trial.otherLoad = 0.4),
        cause(
            "s, a: throughput drifted",
            trial -> trial.series = TrialBuilder.series(2, 150_000, 50_000)),
        cause(
            "s, a: too few samples to trust p99 and p99.9 (600 samples",
            trial -> trial.latency = TrialBuilder.latency(200, 9)),
        cause(
            "s, a: too few samples to trust p99.9 (6,000 samples",
            trial -> trial.latency = TrialBuilder.latency(2000, 9)));
  }

  @ParameterizedTest
  @MethodSource("causes")
  void eachCauseGivesItsOwnWarningAndNoOther(String warning, Consumer<TrialBuilder> change) {
    assertThat(warnings(change, trial -> {})).singleElement().asString().startsWith(warning);
  }

  @Test
  void aCompactionOfNothingIsNamed() {
    Consumer<TrialBuilder> compacts = trial -> trial.operation = "compact";
    assertThat(
            warnings(compacts.andThen(trial -> trial.statistics.put("compactions", 0L)), compacts))
        .singleElement()
        .asString()
        .startsWith("s, a: the engine found nothing to compact");
  }

  @Test
  void aSoundRunHasNone() {
    Consumer<TrialBuilder> steady = trial -> trial.series = TrialBuilder.series(2, 105_000, 95_000);
    assertThat(warnings(steady, steady)).isEmpty();
  }

  @Test
  void whatHoldsForAllContendersIsSaidOnce() {
    Consumer<TrialBuilder> small =
        trial -> {
          trial.operation = "get";
          trial.diskRead = 4096;
          trial.settings.putAll(Map.of("memtable-size", "2097152", "block-cache-size", "4194304"));
        };

    assertThat(warnings(small, small))
        .satisfiesExactly(
            each ->
                assertThat(each)
                    .startsWith("s: the data fits in the memtable")
                    .endsWith("(1.00 MiB in 2.00 MiB)"),
            each -> assertThat(each).startsWith("s: the data fits in the block cache"),
            each -> assertThat(each).startsWith("s: reads came from memory"));
  }

  @Test
  void dataDoesNotFitACacheThatOftenMisses() {
    Consumer<TrialBuilder> cached =
        trial -> {
          trial.operation = "get";
          trial.settings.put("block-cache-size", "4194304");
        };
    Consumer<TrialBuilder> missing =
        cached.andThen(
            trial -> trial.statistics.putAll(Map.of("cacheHits", 8L, "cacheMisses", 2L)));

    assertThat(warnings(missing, cached))
        .singleElement()
        .asString()
        .startsWith("s, b: the data fits in the block cache");
  }

  @Test
  void workThatDependsOnTimeMayEndWithOtherData() {
    Consumer<TrialBuilder> timed = trial -> trial.parameters.put("duration", 2);
    assertThat(warnings(timed.andThen(trial -> trial.digest = "other"), timed)).isEmpty();
    Consumer<TrialBuilder> later =
        trial -> trial.parameters.put("laterPhases", "put {mix=put:1, duration=2.0}");
    assertThat(warnings(later.andThen(trial -> trial.digest = "other"), later)).isEmpty();
  }

  @Test
  void aFolderInRamAndMissingTrialsAreNamed() {
    Results results =
        run(List.of(repeats("s", "a", 1e5, 1e5), repeats("s", "b", 1e5)), "tmpfs", List.of());

    assertThat(Analysis.of(results).warnings())
        .containsExactly(
            "the run is incomplete: 1 of 4 trials did not run",
            "s: the stores were in a RAM-backed folder, so no disk was measured (tmpfs)");
  }

  @Test
  void separatedValuesAreNotInTheBlockCache() {
    Consumer<TrialBuilder> cached =
        trial -> {
          trial.operation = "get";
          trial.parameters.put("valueSize", 1024);
          trial.settings.putAll(Map.of("block-cache-size", "4194304", "value-separation", "1025"));
        };
    assertThat(
            warnings(
                cached.andThen(trial -> trial.settings.put("value-separation", "1024")), cached))
        .filteredOn(each -> each.contains("block cache"))
        .singleElement()
        .asString()
        .startsWith("s, b: the data fits in the block cache");
  }

  @Test
  void aColdStoreThatIsReadOnceAndThenFromMemorySaysSo() {
    Consumer<TrialBuilder> cold =
        trial -> {
          trial.operation = "get";
          trial.parameters.put("cold", true);
        };
    // 200,000 gets that each went to the disk would have read 781 MiB.
    assertThat(warnings(cold.andThen(trial -> trial.diskRead = trial.size), cold))
        .containsExactly(
            "s, a: reads came from memory, not from the disk: --cold only empties the page cache before the phase (100 MiB, enough for 13% of them)");
  }

  @Test
  void crowdedTrialsInSlicesNameTheWayOut() {
    List<Trial> sliced =
        repeats("s", "a", trial -> trial.threads = 5, 1e5, 1e5, 1e5).stream()
            .map(trial -> trial.in(new Round(trial.repeat(), 0, 1, 0, true)))
            .toList();
    assertThat(Analysis.of(run(List.of(sliced))).warnings())
        .anyMatch(each -> each.contains("--unbroken"));
    assertThat(warnings(trial -> trial.threads = 5, trial -> {}))
        .isNotEmpty()
        .noneMatch(each -> each.contains("--unbroken"));
  }

  @Test
  void eachRateKeepsItsOwnShortfall() {
    Function<String, Consumer<TrialBuilder>> sustained =
        share -> trial -> trial.warnings = List.of("only " + share + " of the rate was sustained");
    assertThat(
            Reports.terminal(
                run(
                    List.of(
                        repeats("low", "a", sustained.apply("97%"), 970),
                        repeats("high", "a", sustained.apply("0.2%"), 980)))))
        .containsPattern("low +put +970 +\\(1\\)")
        .containsPattern("high +put +980 +\\(2\\)")
        .contains("(1) only 97% of", "(2) only 0.2% of");
  }

  @Test
  void unequalWorkAfterDeletesIsMarkedBesideTheSettledFigure() {
    Consumer<TrialBuilder> deletes = trial -> trial.operation = "delete";
    Consumer<TrialBuilder> reclaims = deletes.andThen(trial -> trial.size = 26 << 10);
    assertThat(
            Reports.terminal(
                run(List.of(repeats("s", "a", reclaims, 400), repeats("s", "b", deletes, 200)))))
        .containsPattern("delete +400 +200 +2.00x\\n")
        .containsPattern("delete, settled +200 +100 +2.00x +\\(1\\)")
        .contains("(1) settled can compare unequal work", "a 26.0 KiB, b 100 MiB");
    assertThat(warnings(deletes.andThen(trial -> trial.engine = "other"), deletes)).hasSize(1);
    assertThat(warnings(deletes, deletes)).isEmpty();
    Consumer<TrialBuilder> saysSo =
        deletes.andThen(trial -> trial.warnings = List.of("settling: deletes keep their space"));
    assertThat(warnings(reclaims, saysSo)).hasSize(1);
  }
}
