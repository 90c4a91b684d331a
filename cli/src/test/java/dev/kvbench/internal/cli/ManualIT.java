package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertAll;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The commands in the manual and in the help work. {@link Rehearsal} says how far each is taken.
 */
@ExtendWith(QuickChildren.class)
class ManualIT {
  /** A run takes seconds however small it is, since each trial has a JVM of its own. */
  private static final int RUNS_OF_THE_README = 4;

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    return ManualPage.files().stream().filter(file -> !file.equals(ManualPage.README)).toList();
  }

  @Test
  void theReadmesCommandsRun() throws IOException {
    List<String> commands = ManualPage.read(ManualPage.README).commands();
    assertThat(commands).isNotEmpty();
    assertAllWork(commands, new Rehearsal(folder, RUNS_OF_THE_README));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void aPagesCommandsWork(Path file) throws IOException {
    assertAllWork(ManualPage.read(file).commands(), new Rehearsal(folder, 0));
  }

  @Test
  void theHelpsExamplesWork() {
    assertAllWork(
        HelpPages.ALL.values().stream()
            .distinct()
            .flatMap(page -> page.examples().stream())
            .toList(),
        new Rehearsal(folder, 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ./kvbench --thraeds 8                                | --thraeds
          ./kvbench --suite quik                               | quik
          ./kvbench --suite ycsb --only z9                     | z9
          ./kvbench -w wirte --memory 2GiB                     | wirte
          ./kvbench -e rocksdb --set rocksdb.max_backgrund=4   | max_backgrund
          ./kvbench tune -w read --search tidesdb.levels=1..8  | levels
          sudo ./kvbench crash-test --power-cut -e lmdb,rockdb | rockdb
          ./kvbench jmh -p scenario=raed                       | raed
          ./kvbench suites ycbs > my.yaml                      | ycbs
          """)
  void aNameThatDoesNotExistIsFound(String line, String name) {
    assertThatThrownBy(() -> new Rehearsal(folder, 0).perform(line)).hasMessageContaining(name);
  }

  private static void assertAllWork(List<String> lines, Rehearsal rehearsal) {
    assertAll(
        lines.stream()
            .map(
                line ->
                    () ->
                        assertThatCode(() -> rehearsal.perform(line))
                            .as("%s", line)
                            .doesNotThrowAnyException()));
  }
}
