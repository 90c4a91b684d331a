package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(QuickChildren.class)
class CalibrateIT {
  @TempDir Path folder;

  @Test
  void measuresEveryWorkOfBothBindingsAndLeavesNothingBehind() {
    Ran ran =
        calibrate(
            "--keys 20k --pairs 6 -e tidesdb,rocksdb,plain=rocksdb --set plain.native-glue=off");

    assertThat(ran.exitCode()).as(ran.err()).isZero();
    for (String engine : List.of("tidesdb", "rocksdb")) {
      for (String work :
          List.of(
              "write", "read", "seek", "range", "scan", "multi-get", "reverse-range", "mixed")) {
        assertThat(ran.out()).containsPattern(engine + " +" + work + " .* \\d+\\.\\d{3} \\[");
      }
    }
    assertThat(ran.out())
        .containsPattern("clock takes \\d+ ns")
        .containsPattern("get +\\d+ ns")
        .containsPattern("plain +n/a +n/a +it has no native loop");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "--pairs 2, pairs must be at least 6",
    "--keys 5, keys must be at least 10000",
    "--set tidesdb.min_level=1, did you mean 'min_levels'"
  })
  void refusesBadInput(String arguments, String cause) {
    Ran ran = calibrate(arguments);
    assertThat(ran.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(ran.err()).contains(cause);
    assertThat(folder).isEmptyDirectory();
  }

  private Ran calibrate(String arguments) {
    return Ran.command(folder, "calibrate " + arguments + " -d", folder);
  }
}
