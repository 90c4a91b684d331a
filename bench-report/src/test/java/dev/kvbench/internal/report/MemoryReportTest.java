package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Paging;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryReportTest {
  private static final String TITLE = "MEMORY AND DISK READS";

  @TempDir Path folder;

  /** Reports 200,000 gets on a machine of 8 GiB. */
  private String report(Consumer<TrialBuilder> change) throws IOException {
    Consumer<TrialBuilder> gets =
        trial -> {
          trial.operation = "get";
          trial.diskRead = 200_000L * 4096;
          trial.paging = new Paging(100_000, 150_000L);
        };
    return Reports.write(
        Analysis.of(run(List.of(repeats("s", "a", gets.andThen(change), 1e5, 1e5)))), folder);
  }

  @Test
  void aLimitedScenarioHasItsRatiosAndItsReadsPerOperation() throws IOException {
    assertThat(report(trial -> trial.parameters.put("memory", 25 << 20)))
        .containsPattern("s +a +25.0 MiB +0.040x +4.00x +0.75 +4.00 KiB +0.50\n")
        .doesNotContain("read ahead");
    assertThat(folder.resolve("report.html")).content().contains("faults/op");
    assertThat(folder.resolve("results.csv")).content().contains(",26214400,100000,150000");
  }

  @Test
  void withoutALimitOnlyALargeStoreIsShown() throws IOException {
    assertThat(report(trial -> {})).doesNotContain(TITLE);
    assertThat(report(trial -> trial.size = 24L << 30)).contains(TITLE, "8.00 GiB", "3.00x");
  }

  @Test
  void readAheadUnderRandomGetsIsNamed() throws IOException {
    assertThat(report(trial -> trial.diskRead = 100_000L << 17).replaceAll("\\s+", " "))
        .contains("the kernel read ahead", "128 KiB a fault");
  }
}
