package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Comparison;
import dev.kvbench.internal.result.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskWritesTest {
  private static final Consumer<TrialBuilder> HEAVY = trial -> trial.writeAmplification = 9;

  @TempDir Path folder;

  private static Results pair(Consumer<TrialBuilder> first, Consumer<TrialBuilder> second) {
    return Analysis.of(
        run(
            List.of(
                repeats("s", "a", first, 1e5, 1e5, 1e5),
                repeats("s", "b", second, 1e5, 1e5, 1e5))));
  }

  private static List<String> verdicts(Results results) {
    return results.metricComparisons().stream()
        .filter(each -> "writeAmplification".equals(each.metric()))
        .map(Comparison::verdict)
        .toList();
  }

  @Test
  void aConfirmedFigureGetsAVerdictAndSaysHowItWasTaken() throws IOException {
    Results results = pair(HEAVY.andThen(trial -> trial.diskWriteMethod = "device"), trial -> {});
    assertThat(verdicts(results)).containsExactly("higher");
    assertThat(Reports.write(results, folder).replace('\n', ' '))
        .contains("9.00 +", "the device's count where the kernel's was too high (a).");
    assertThat(folder.resolve("report.html"))
        .content()
        .containsPattern("writes counted at</td><td[^>]*>device</td><td[^>]*>process<");
  }

  @Test
  void oneDoubtfulRepeatOfEitherSideLeavesNoVerdict() throws IOException {
    Consumer<TrialBuilder> doubtful =
        trial -> trial.diskWriteDoubt = trial.repeat() == 2 ? "others wrote too" : null;
    assertThat(verdicts(pair(HEAVY, doubtful))).isEmpty();
    Results results = pair(HEAVY.andThen(doubtful), trial -> {});
    assertThat(verdicts(results)).isEmpty();
    assertThat(Reports.write(results, folder))
        .containsPattern("<=200 MiB .* <=9.00 .*\\(1\\)\n")
        .contains("(1) a: the disk writes are only an upper bound", "wrote too)");
    assertThat(folder.resolve("report.html"))
        .content()
        .contains("&lt;=9.00")
        .doesNotContain("Ratio of write amp");
  }

  @Test
  void aFigureThatWasNeverCheckedAgainstTheDeviceGetsNoVerdict() {
    Consumer<TrialBuilder> old = trial -> trial.diskWriteMethod = null;
    Results results = pair(HEAVY.andThen(old), old);
    assertThat(verdicts(results)).isEmpty();
    assertThat(results.warnings()).singleElement().asString().contains("not checked against");
  }
}
