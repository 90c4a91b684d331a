package dev.kvbench.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildScriptIT {
  private static final List<String> BASICS =
      List.of("dirname", "uname", "mkdir", "flock", "find", "cmp", "cp", "rm");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "cc, a C compiler, apt install build-essential",
    "cmake, CMake, apt install cmake",
    "cargo, Rust's cargo, rustup"
  })
  void aMissingToolIsNamedWithHowToInstallIt(String missing, String name, String how)
      throws Exception {
    Path tools = Files.createDirectory(folder.resolve("bin"));
    for (String tool : BASICS) {
      Files.createSymbolicLink(tools.resolve(tool), onPath(tool));
    }
    for (String tool : List.of("cc", "cmake", "make", "cargo")) {
      if (!tool.equals(missing)) {
        Files.createSymbolicLink(tools.resolve(tool), onPath("false"));
      }
    }
    ProcessBuilder script =
        new ProcessBuilder(
            "bash", "../src/native/build.sh", "tidesdb", folder.resolve("out").toString());
    script.environment().clear();
    script.environment().putAll(Map.of("PATH", tools.toString(), "HOME", folder.toString()));
    Process process = script.redirectErrorStream(true).start();

    assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .hasLineCount(1)
        .contains("needs " + name, how);
    assertThat(process.waitFor()).isEqualTo(1);
  }

  private static Path onPath(String tool) throws IOException {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> Path.of(directory, tool))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new IOException(tool + " is not on the PATH"));
  }
}
