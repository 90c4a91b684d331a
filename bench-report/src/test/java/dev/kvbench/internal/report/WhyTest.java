package dev.kvbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.TimeUse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhyTest {
  private static final TimeUse LEAN = use(2000, 0, 500, 0);
  private static final TimeUse WAITING = use(3000, 7000, 5000, 1);

  private static TimeUse use(double cpu, double blocked, double system, double switches) {
    return new TimeUse(1500, system, cpu, 0, 0, blocked, 0, null, switches, 0.0, 1.0, 0.02, 0);
  }

  private static Results run(Consumer<TrialBuilder> slow, double... slowRates) {
    return TrialBuilder.run(
        List.of(
            TrialBuilder.repeats("write", "slow", slow, slowRates),
            TrialBuilder.repeats("write", "fast", trial -> trial.time = LEAN, 500, 505, 495)));
  }

  private static String summary(Consumer<TrialBuilder> slow, double... slowRates) {
    return Reports.summary(run(slow, slowRates)).replaceAll("\\s+", " ");
  }

  @Test
  void theSummaryNamesTheLargestDifferenceAndWhatGoesWithIt() {
    assertThat(summary(trial -> trial.time = WAITING, 100, 101, 99))
        .contains(
            "Why In write, the calling threads differ most in time blocked: 7.00 us an operation for slow, 0 ns for fast.",
            "Also higher: system CPU (5.00 us against 500 ns) and context switches (1.00 against 0).");
  }

  @Test
  void nothingIsSaidOfAGapThatIsNotShown() {
    assertThat(summary(trial -> trial.time = WAITING, 100, 900, 400)).doesNotContain("Why");
  }

  @Test
  void nothingIsSaidOfADifferenceThatOneRepeatMakes() {
    assertThat(summary(trial -> trial.time = trial.repeat() == 1 ? WAITING : LEAN, 100, 101, 99))
        .doesNotContain("Why");
  }

  @Test
  void nothingIsSaidAtASetRateOrWithoutFigures() {
    Consumer<TrialBuilder> paced = trial -> trial.rate = 500.0;
    assertThat(summary(paced.andThen(trial -> trial.time = WAITING), 100, 101, 99))
        .doesNotContain("Why");
    assertThat(summary(trial -> {}, 100, 101, 99)).doesNotContain("Why");
  }

  @Test
  void everyReportHasTheFigures(@TempDir Path folder) throws IOException {
    assertThat(Reports.write(run(trial -> trial.time = WAITING, 100, 101, 99), folder))
        .containsPattern(
            "slow +1.50 us +5.00 us +3.00 us +0 ns +0 ns +7.00 us +0 ns +1.00 +0 +1.00");
    for (String name : List.of(Outputs.MARKDOWN, Outputs.HTML)) {
      assertThat(folder.resolve(name)).content().contains("Where the time went", "7.00 µs");
    }
    assertThat(folder.resolve(Outputs.CSV))
        .content()
        .contains("blockedNanosPerOperation", ",1500,5000,3000,0,0,7000,0,,1,0,1,0.02,0");
  }
}
