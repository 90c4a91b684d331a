package dev.kvbench.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * One run of {@link Redeploy}, as a user with no passwd entry, for whom Java names all things "?".
 */
class RedeployIT {
  static final String[] ENGINES = {"tidesdb", "rocksdb", "lmdb"};

  @TempDir static Path folder;
  private static String output;

  @BeforeAll
  static void deployTwice() throws Exception {
    List<String> flags =
        List.of(
            "-Duser.home=?",
            "-Duser.name=?",
            "-Djava.io.tmpdir=" + folder,
            "-XX:TieredStopAtLevel=1");
    output = Child.start(folder, List.of(), flags, Redeploy.class, ENGINES).output();
  }

  @ParameterizedTest
  @FieldSource("ENGINES")
  void theFirstOpenWorksOnAnInterruptedThread(String engine) {
    assertThat(output)
        .contains("first " + engine + " has 1 rows", engine + " still interrupted: true");
  }

  @ParameterizedTest
  @FieldSource("ENGINES")
  void aSecondClassLoaderIsRefusedAnOpenStoreAndSoIsAnotherProcessAfterIt(String engine) {
    assertThat(output)
        .contains("second %s refused: %1$s is already open in this process".formatted(engine))
        .containsPattern(engine + " failed: .* is already open in another process");
  }

  @ParameterizedTest
  @FieldSource("ENGINES")
  void aSecondClassLoaderOpensStoresBesideTheFirstAndAfterIt(String engine) {
    assertThat(output)
        .contains("beside " + engine + " has 1 rows", "after " + engine + " has 2 rows");
  }

  @Test
  void rocksDbKeepsItsGlueInBoth() {
    assertThat(output)
        .contains("first rocksdb has 1 rows; glue true", "after rocksdb has 2 rows; glue true");
  }

  @Test
  void nothingIsNamedAfterTheMissingUser() {
    assertThat(folder.toFile().list()).noneMatch(name -> name.contains("?") || name.endsWith("-_"));
  }
}
