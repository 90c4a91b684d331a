package dev.kvbench.internal.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsFileTest {
  private static final String MINIMAL =
      """
      { "format": 1,
        "environment": { },
        "trials": [
          { "scenario": "write", "contender": "a", "engine": "tidesdb", "repeat": 1, "status": "ok",
            "parameters": { "threads": 4 }, "settings": { "bloom-filters": true }, "seconds": 2, "phases": [ ],
            "operations": { "put": { "count": 10, "perSecond": 5, "latencyNanos": { "per": "key", "p99": 7 } } },
            "resources": { "peakRssBytes": 9 }, "data": { "keys": 10, "digest": "d" }, "comment": "mine" },
          { "scenario": "write", "contender": "b", "status": "Crashed" } ] }
      """;

  @TempDir Path folder;

  private Results read(String text) throws IOException {
    return ResultsFile.read(Files.writeString(folder.resolve("results.json"), text));
  }

  @Test
  void whatIsLeftOutFollowsFromTheTrials() throws IOException {
    Results results = read(MINIMAL);

    assertThat(results.run().contenders()).containsExactly("a", "b");
    assertThat(results.run().baseline()).isEqualTo("b");
    assertThat(results.run().notes()).isEmpty();
    assertThat(results.environment().shards()).isEmpty();
    assertThat(results.trials()).extracting(Trial::checked).containsExactly(true, false);
    assertThat(results.trials().get(0).resources().diskReadBytes()).isNull();
    assertThat(results.trials().get(0).settings()).containsEntry("bloom-filters", "true");
    assertThat(results.trials().get(1).status()).isEqualTo(Status.CRASHED);
    assertThat(results.trials().get(1).phases()).isEmpty();
  }

  @Test
  void whatIsWrittenIsReadBack() throws IOException {
    Results results =
        read(
            MINIMAL.replace(
                "\"phases\": [ ]",
                "\"phases\": [{\"seconds\": 2, \"series\": [[0.1, 3, 9, null, 0, 4]]}]"));
    Path copy = folder.resolve("copy.json");
    ResultsFile.write(copy, results);

    assertThat(copy).content().contains("[ [ 0.1, 3, 9, null, 0, 4 ] ]");
    assertThat(ResultsFile.read(copy)).isEqualTo(results);
    assertThat(results.trials().get(0).phases().get(0).series())
        .containsExactly(new Sample(0.1, 3, 9L, null, 0L, 4L));
  }

  @Test
  void anEditorsByteOrderMarkAndLineEndsChangeNothing() throws IOException {
    assertThat(read("\uFEFF" + MINIMAL.replace("\n", "\r\n"))).isEqualTo(read(MINIMAL));
  }

  @Test
  void aFileCutOffAnywhereIsRefused() {
    for (int length = 1; length < MINIMAL.strip().length(); length++) {
      String start = MINIMAL.substring(0, length);
      assertThatThrownBy(() -> read(start))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("results.json is damaged: it is cut off at line");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "format": 1 | "format": 2 | needs a newer kvbench
          "format": 1 | "version": 1 | is not a kvbench results file
          "perSecond": 5 | "speed": 5 | trials[0].operations.put.perSecond is missing
          "perSecond": 5 | "perSecond": -5 | perSecond must be a number of 0 or more
          "perSecond": 5 | "perSecond": "fast" | perSecond must be a number of 0 or more
          "peakRssBytes": 9 | "peakRssBytes": "9 MB" | trials[0].resources.peakRssBytes has a value of the wrong kind
          "Crashed" | "melted" | unknown trials[1].status 'melted'
          "contender": "b" | "contender": "a" | trials[0] and trials[1] have the same scenario
          "contender": "b" | "contender": null | trials[1].contender is missing
          "phases": [ ] | "phases": [ 3 ] | trials[0].phases[0] must be an object
          "phases": [ ] | "phases": [ { "series": [[1, 2]] } ] | a sample must be a list of six numbers
          "repeat": 1, | "repeat": 1,, | not valid JSON at line 4
          "repeat": 1, | "repeat": 1, "repeat": 2, | Duplicate field 'repeat'
          """)
  void aMistakeIsNamed(String original, String edited, String message) {
    assertThatThrownBy(() -> read(MINIMAL.replace(original, edited)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("\n");
  }
}
