package dev.kvbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.internal.driver.Outcome;
import dev.kvbench.internal.report.Analysis;
import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.result.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsTest {
  @TempDir Path folder;

  @Test
  void onlyAContenderThatIsShownToBeSlowerFailsTheAssertion() throws IOException {
    Results results = planted(6, Map.of("same", 1.0, "slow", 0.8));

    assertThatCode(() -> results.assertNotSlower("same")).doesNotThrowAnyException();
    assertThatCode(() -> results.assertNotSlower("slow", 0.3)).doesNotThrowAnyException();
    assertThatThrownBy(() -> results.assertNotSlower("slow", 0.05))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("slow", "more than 5% slower");
    assertThat(results.comparisons())
        .extracting(each -> each.contender() + " " + each.verdict() + " " + each.equivalent())
        .containsExactlyInAnyOrder("same UNDECIDED true", "slow SLOWER false");
  }

  @Test
  void anAssertionThatCouldJudgeNothingFails() throws IOException {
    assertThatThrownBy(() -> planted(1, Map.of("fast", 2.0)).assertNotSlower("fast"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("single repeat");
  }

  @Test
  void aCrashFailsOnlyItsOwnContender() throws IOException {
    Results results = planted(6, Map.of("fast", 2.0, "broken", 0.0));

    assertThat(results.ok()).isFalse();
    assertThatCode(() -> results.assertNotSlower("fast")).doesNotThrowAnyException();
    assertThatThrownBy(() -> results.assertNotSlower("broken"))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("crashed: planted");
  }

  @Test
  void theBaselineAndAStrangerCannotBeAsserted() throws IOException {
    Results results = planted(6, Map.of("fast", 2.0));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> results.assertNotSlower("base"))
        .withMessageContaining("baseline");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> results.assertNotSlower("fats"))
        .withMessageContaining("fast");
  }

  /**
   * Gives each contender a speed as a multiple of the baseline's, with 1% of noise; 0 is a crash.
   */
  private Results planted(int repeats, Map<String, Double> speeds) throws IOException {
    List<String> trials = new ArrayList<>();
    for (int repeat = 1; repeat <= repeats; repeat++) {
      for (Map.Entry<String, Double> speed : speeds.entrySet()) {
        trials.add(
            trial(speed.getKey(), repeat, speed.getValue() * (repeat % 2 == 0 ? 990 : 1010)));
      }
      trials.add(trial("base", repeat, 1000));
    }
    String json = "{'format': 1, 'trials': " + trials + "}";
    Path file = Files.writeString(folder.resolve("results.json"), json.replace('\'', '"'));
    return new Results(
        folder, new Outcome(Analysis.of(ResultsFile.read(file)), "", false, null), Gate.NONE);
  }

  private static String trial(String label, int repeat, double perSecond) {
    return "{'scenario': 'read', 'contender': '%s', 'repeat': %s, %s}"
        .formatted(
            label,
            repeat,
            perSecond > 0
                ? "'status': 'ok', 'operations': {'get': {'count': 1000000, 'perSecond': "
                    + perSecond
                    + "}}"
                : "'status': 'crashed', 'message': 'planted'");
  }
}
