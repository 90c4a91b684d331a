package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Has bash complete the last word of a line. */
class CompletionTest {
  private static final String PRESS_TAB =
      """
      source ./completion.sh
      COMP_LINE=$1 COMP_WORDS=($1)
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      _complete_kvbench
      printf '%s\\n' "${COMPREPLY[@]}"
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void writeScript() throws IOException {
    Files.writeString(folder.resolve("completion.sh"), Ran.command(folder, "completion").out());
    Files.createDirectory(folder.resolve("study"));
  }

  @ParameterizedTest
  @CsvSource({
    "cra, crash-test",
    "--thr, --threads",
    "-e ro, rocksdb",
    "-e slat, slatedb",
    "-w read-mi, read-missing",
    "-p hot, hotspot",
    "--suite yc, ycsb",
    "suites yc, ycsb",
    "tune --goal p, p99",
    "engines --check lm, lmdb",
    "crash-test --durability f, fsync",
    "--out stu, study",
    "report stu, study"
  })
  void aWordIsCompleted(String typed, String word) throws IOException {
    Process bash =
        new ProcessBuilder(List.of("bash", "-c", PRESS_TAB, "bash", "./kvbench " + typed))
            .directory(folder.toFile())
            .start();
    assertThat(bash.inputReader().lines()).containsExactly(word);
  }

  @Test
  void whereNoNameFitsTheShellOffersFiles() {
    assertThat(folder.resolve("completion.sh"))
        .content()
        .contains("complete -F _complete_kvbench -o default kvbench")
        .doesNotContain("+o default");
  }
}
