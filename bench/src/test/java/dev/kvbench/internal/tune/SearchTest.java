package dev.kvbench.internal.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kvbench.internal.report.model.Confirmation;
import dev.kvbench.internal.result.Tuning;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * {@code -Dkvbench.simulations=N} repeats the simulations N times as often, and prints their rates.
 */
class SearchTest {
  private static final int TIMES = Integer.getInteger("kvbench.simulations", 1);
  private static final int ALL = Integer.MAX_VALUE;
  private static final List<String> EIGHT =
      List.of(
          "a.width=1..256",
          "a.depth=1..64",
          "a.gear=low,middle,high",
          "a.p=1..8",
          "a.q=on,off",
          "a.r=0.1..0.9",
          "a.s=4KiB..64KiB",
          "a.t=x,y,z");

  /** At most 1: at width=48, gear=high and a depth of 16. */
  private static double planted(String label, Map<String, String> settings) {
    return (settings.getOrDefault("gear", "low").equals("high") ? 1 : 0.7)
        / (1 + 0.3 * octaves(settings.getOrDefault("width", "4"), 48))
        / (1 + 0.1 * octaves(settings.getOrDefault("depth", "2"), 16));
  }

  private static double octaves(String value, double best) {
    return Math.abs(Math.log(Double.parseDouble(value) / best) / Math.log(2));
  }

  private static void report(String what, long count, int runs) {
    if (TIMES > 1) {
      System.out.printf("%s: %d of %d%n", what, count, runs);
    }
  }

  @Test
  void comesWithinATenthOfAKnownBestAmongEightOptions() {
    int runs = 2 * TIMES;
    long near =
        IntStream.range(0, runs)
            .mapToObj(
                seed -> new Simulation("a=null", EIGHT, 330, seed, SearchTest::planted).search(ALL))
            .filter(tuning -> planted("a", tuning.confirm(8).recommended().get("a")) >= 0.9)
            .count();
    report("within 10% of the best", near, runs);
    assertThat((double) near / runs).isGreaterThanOrEqualTo(0.75);
  }

  @Test
  void claimsAGainOfIdleSettingsNoMoreOftenThanChanceAllows() {
    int runs = 100 * TIMES;
    List<Confirmation> all =
        IntStream.range(0, runs)
            .mapToObj(
                seed ->
                    new Simulation(
                            "a=null",
                            List.of("a.p=1..4", "a.q=on,off"),
                            90,
                            seed,
                            (label, settings) -> 1)
                        .search(ALL)
                        .confirm(6))
            .toList();
    long winners = all.stream().filter(each -> !each.gains().isEmpty()).count();
    long claims = all.stream().filter(each -> !each.recommended().get("a").isEmpty()).count();
    report("the search named a winner", winners, runs);
    report("a gain was claimed", claims, runs);
    assertThat(winners).isGreaterThan(runs / 4);
    assertThat((double) claims / runs).isLessThanOrEqualTo(0.025 + 2 * Math.sqrt(0.025 / runs));
  }

  @Test
  void tellsWhichSettingsMattered() {
    Tuning.Search search =
        new Simulation(
                "a=null", List.of("a.gear=low,high", "a.p=1..4"), 200, 1, SearchTest::planted)
            .quiet()
            .search(ALL)
            .searches()
            .get(0);
    assertThat(search.changes()).isEqualTo(Map.of("gear", "high"));
    assertThat(search.options().get(0).effect()).isCloseTo(1 / 0.7, within(0.03));
    assertThat(search.options().get(0).clear()).isTrue();
  }

  @Test
  void givesEachEngineTheSameTimeAndLeavesSomeToConfirm() {
    Simulation tuning =
        new Simulation(
                "fast=null,slow=null", List.of("null.width=1..256"), 400, 1, SearchTest::planted)
            .search(ALL);
    List<Tuning.Search> searches = tuning.searches();
    assertThat(searches.get(0).seconds())
        .isGreaterThan(60)
        .isCloseTo(searches.get(1).seconds(), within(3 * Simulation.TRIAL_SECONDS));
    assertThat(tuning.seconds()).isLessThan(0.7 * 400);
  }

  @Test
  void aFasterCandidateThatCrashesOrTakesTooMuchMemoryNeverWins() {
    Simulation tuning =
        new Simulation(
                "a=null",
                List.of("a.hoard=1,100,900", "a.risk=none,crash", "a.block-cache-size=8MiB..16GiB"),
                300,
                1,
                (label, settings) ->
                    "crash".equals(settings.get("risk"))
                        ? Double.NaN
                        : Math.log(2 + Double.parseDouble(settings.getOrDefault("hoard", "1")))
                            * Math.log(Double.parseDouble(settings.get("block-cache-size")) / 1e6))
            .quiet()
            .search(ALL);
    Tuning.Search search = tuning.searches().get(0);
    assertThat(search.changes()).isEqualTo(Map.of("hoard", "100", "block-cache-size", "96MiB"));
    assertThat(search.steps())
        .extracting(Tuning.Step::dropped)
        .contains("crashed: planted", "over the memory limit with 900 MiB");
    assertThat(search.steps())
        .filteredOn(step -> step.figure() == null)
        .hasSizeLessThanOrEqualTo(2);
  }

  @Test
  void aCandidateThatWeakensDurabilityNeverWins() {
    Tuning.Search search =
        new Simulation(
                "a=null",
                List.of("a.sync=off"),
                100,
                1,
                (label, settings) ->
                    settings.containsKey("sync") && settings.put("durability", "buffered") != null
                        ? 9
                        : 1)
            .search(ALL)
            .searches()
            .get(0);
    assertThat(search.winner()).isNull();
    assertThat(search.steps().get(1).dropped()).isEqualTo("it changes the durability to buffered");
  }

  @Test
  void aResumedSearchGoesOnAsIfItHadNotStopped() {
    Supplier<Simulation> fresh = () -> new Simulation("a=null", EIGHT, 120, 1, SearchTest::planted);
    assertThat(fresh.get().search(7).search(ALL).searches())
        .isEqualTo(fresh.get().search(ALL).searches());
  }
}
