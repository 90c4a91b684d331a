package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kvbench.internal.result.ObjectStoreUse;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjectStoreTest {
  @TempDir Path folder;

  private static Results with(Map<String, String> settings) {
    return Analysis.of(
        run(
            List.of(
                repeats(
                    "s",
                    "remote",
                    trial -> {
                      trial.settings.putAll(settings);
                      trial.size = 1L << 29;
                      trial.statistics.putAll(
                          Map.of(
                              "objectGets", 9000L,
                              "objectHeads", 1000L,
                              "objectLists", 100L,
                              "objectPuts", 1900L,
                              "objectDeletes", 7L,
                              "objectSentBytes", 3L << 20,
                              "objectReceivedBytes", 2L << 30));
                    },
                    1e5),
                repeats("s", "local", 1e5))));
  }

  @Test
  void theCostIsOfTheUsersPrices() throws IOException {
    Results results =
        with(
            Map.of(
                "price.get", "4e-4",
                "price.put", "0.005",
                "price.transfer", "0.1",
                "price.storage", "0.02",
                "delay", "20ms"));
    assertThat(Reports.write(results, folder).replaceAll("\\s+", " "))
        .contains("remote 9,000 1,000 100 1,900 7 3.00 MiB 2.00 GiB 512 MiB 0.01 0.214 1.07")
        .contains("delayed by 20ms");
    assertThat(folder.resolve("results.csv")).content().contains(",9000,1000,100,1900,7,3145728,");
    assertThat(folder.resolve("report.html")).content().contains("cost/1M ops");
    assertThat(folder.resolve(ResultsFile.NAME)).content().containsOnlyOnce("monthlyStorageCost");
    ObjectStoreUse read =
        ResultsFile.read(folder.resolve(ResultsFile.NAME)).trials().get(0).objectStore();
    assertThat(read.cost()).isCloseTo(0.004 + 0.01 + 0.2, within(1e-12));
  }

  @Test
  void withoutPricesThereIsNoCost() throws IOException {
    Results results = with(Map.of());
    assertThat(results.trials().get(0).objectStore().cost()).isNull();
    assertThat(Reports.write(results, folder))
        .contains("LABEL.price.get")
        .doesNotContain("cost/1M");
  }
}
