package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalibrateIT {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  @Test
  void measuresEveryWorkOfBothBindingsAndLeavesNothingBehind() {
    int code =
        calibrate(
            "--keys 20k --pairs 6 -e tidesdb,rocksdb,plain=rocksdb --set plain.native-glue=off");

    assertThat(code).as(err.toString()).isZero();
    for (String engine : List.of("tidesdb", "rocksdb")) {
      for (String work : List.of("write", "read", "seek", "range", "scan")) {
        assertThat(out.toString()).containsPattern(engine + " +" + work + " .* \\d+\\.\\d{3} \\[");
      }
    }
    assertThat(out.toString())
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
    assertThat(calibrate(arguments)).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(err.toString()).contains(cause);
    assertThat(folder).isEmptyDirectory();
  }

  private int calibrate(String arguments) {
    String line = "calibrate\n-d\n" + folder + "\n" + arguments.replace(' ', '\n');
    return Main.execute(new PrintWriter(out), new PrintWriter(err), line.split("\n"));
  }
}
