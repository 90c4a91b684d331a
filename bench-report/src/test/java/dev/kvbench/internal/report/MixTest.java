package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.report.compare.RunComparison;
import dev.kvbench.internal.result.Comparison;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mix has a total, and its operations go by the names that the user gave them. */
class MixTest {
  private static final Consumer<TrialBuilder> OLD =
      trial ->
          trial.mix =
              new TreeMap<>(Map.of("get", trial.share(0.5, 1000), "put", trial.share(0.5, 2000)));

  /** The mix {get-missing: 5, insert: 1, put: 4}. */
  private static final Consumer<TrialBuilder> NAMED =
      OLD.andThen(
          trial -> {
            Map<String, OperationResult> puts =
                Map.of("insert", trial.share(0.1, 2000), "put", trial.share(0.4, 1500));
            trial.mix.compute("put", (name, all) -> all.writtenAs(new TreeMap<>(puts)));
            trial.mix.compute("get", (name, all) -> all.writtenAs(Map.of("get-missing", all)));
          });

  @TempDir Path folder;

  private static Results pair(Consumer<TrialBuilder> first, Consumer<TrialBuilder> second) {
    return run(
        List.of(
            repeats("s", "a", first, 199e3, 200e3, 201e3),
            repeats("s", "b", second, 1e5, 1e5, 1e5)));
  }

  @Test
  void everyFormatHasTheTotalAndTheUsersNames() throws IOException {
    assertThat(Reports.write(pair(NAMED, NAMED), folder))
        .containsPattern("get-missing +100k +50.0k")
        .containsPattern("insert +20.0k +10.0k")
        .containsPattern("put +80.0k +40.0k")
        .containsPattern("total +200k +100k +2.00x \\[1.98, 2.02] faster")
        .containsPattern("total, settled +100k +50.0k")
        .containsPattern("insert +a +key +2.00 us")
        .containsPattern("put +a +key +1.50 us")
        .contains("a is 2.00x faster than b", "50% get-missing, 40% put and 10% insert");
    assertThat(folder.resolve("report.md")).content().contains("| insert |", "| total | 200k |");
    assertThat(folder.resolve("report.html"))
        .content()
        .contains("<td>total</td>", "Latency of insert");
    assertThat(folder.resolve("results.csv"))
        .content()
        .contains(",asWritten,totalPerSecond", ",get-missing,200000,", ",insert+put,200000,");
    assertThat(folder.resolve("results.json")).content().contains("\"totalPerSecond\" : 200000");
  }

  @Test
  void theOldNamesKeepTheirMeaningForPrograms() throws IOException {
    Reports.write(pair(NAMED, NAMED), folder);
    Results results = ResultsFile.read(folder.resolve("results.json"));
    assertThat(results.trials()).isEqualTo(pair(NAMED, NAMED).trials());
    assertThat(results.comparisons()).isEqualTo(Analysis.of(pair(OLD, OLD)).comparisons());
    assertThat(results.comparisons())
        .extracting(Comparison::operation)
        .containsExactly("get", "put");
    assertThat(folder.resolve("latency.hlog")).content().contains("Tag=s/a/work/put,");
    assertThat(results.mixComparisons())
        .filteredOn(each -> each.metric() == null)
        .extracting(each -> each.operation() + " " + each.verdict())
        .containsExactly("get-missing faster", "insert faster", "put faster", "total faster");
  }

  @Test
  void aRunWithoutTheNamesStillCompares() {
    assertThat(Reports.terminal(pair(NAMED, OLD)))
        .containsPattern("put +100k +50.0k +2.00x")
        .containsPattern("total +200k +100k");
    assertThat(new RunComparison(pair(OLD, OLD), pair(NAMED, NAMED), Gate.NONE).text())
        .containsPattern("put +a +100k +100k")
        .containsPattern("total +a +200k +200k")
        .doesNotContain("NOT COMPARED");
  }
}
