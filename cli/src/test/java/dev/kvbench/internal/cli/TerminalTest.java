package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerminalTest {
  @TempDir Path folder;

  @Test
  void controlsBecomeSpacesAndAllOtherTextPasses() {
    ByteArrayOutputStream device = new ByteArrayOutputStream();
    Terminal.over(device).print("a\u001b[2J\u009b1m\r\b\u007f\t\u00b5\u011b\u6f22\n");
    assertThat(device.toString(UTF_8)).isEqualTo("a [2J\u00a01m   \t\u00b5\u011b\u6f22\n");
  }

  @Test
  void aSuitesNameCannotSteerTheTerminal() throws Exception {
    Path suite =
        Files.writeString(
            folder.resolve("s\u001b[2J.yaml"),
            "name: \"a\\e]0;b\\a\"\nscenarios: [{workload: write, range-size: 5}]");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "--dry-run",
                "--engine=null",
                "--suite=" + suite)
            .redirectErrorStream(true)
            .start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("Suite a ]0;b :", "s [2J.yaml:2: 'range-size' has no effect")
        .matches("[\\n\\P{Cc}]+");
    assertThat(process.waitFor()).isZero();
  }
}
