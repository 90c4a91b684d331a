package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(QuickChildren.class)
class RoundsIT {
  @TempDir Path folder;

  @Test
  void anEngineThatWorksBetweenItsSlicesIsMeasuredInOneTurn() throws IOException {
    Ran ran =
        Ran.trials(
            folder,
            "-e faulty,rocksdb --set faulty.fault=never-rests -w read --keys 500 -t 1 --duration 1500ms");
    assertThat(ran.err()).containsOnlyOnce("cannot take turns in slices, so it is repeated");
    assertThat(ran.cleanTrials()).hasSize(2);
  }

  @Test
  void repeatsStartFromCopiesOfOneLoadAndTheReportSaysSo() throws IOException {
    Ran ran =
        Ran.trials(folder, "-e lmdb -w delete --keys 900 -o 300 -t 2 --reuse-load --repeats 2");
    assertThat(ran.cleanTrials())
        .hasSize(2)
        .map(Trial::data)
        .containsOnly(ran.cleanTrials().get(0).data());
    assertThat(folder.resolve("out/report.md"))
        .content()
        .contains("leaves out the variation between loads");
    assertThat(folder.resolve("db")).isEmptyDirectory();
  }
}
