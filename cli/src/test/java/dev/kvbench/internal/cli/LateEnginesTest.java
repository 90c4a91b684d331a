package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which command lines make {@code ./kvbench} compile sled or SlateDB. */
class LateEnginesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --threads 8                                    | ''
          -e slatedb                                     | slatedb
          run -eSled                                     | sled
          --engine=tidesdb,a=slatedb,sled -t 2           | sled slatedb
          -e sled=rocksdb,sled-like=lmdb                 | ''
          --suite slatedb-rocksdb                        | slatedb
          --suite=sled-rocksdb --scale 0.1               | sled
          --suite slatedb-rocksdb -e tidesdb,rocksdb     | ''
          --suite mine.yaml                              | sled
          --out slatedb -d sled                          | ''
          --resume --out earlier                         | slatedb
          --resume=true --out=earlier                    | slatedb
          report earlier/results.json --out sled         | ''
          suites slatedb-rocksdb                         | ''
          engines --check sled                           | sled
          jmh -p engine=lmdb,slatedb -p scenario=sled    | slatedb
          """)
  void onlyThoseThatRunThem(String commandLine, String expected) throws Exception {
    Files.writeString(folder.resolve("mine.yaml"), "# not slatedb\r\nengines:\r\n  - sled\r\n");
    Files.writeString(
        Files.createDirectory(folder.resolve("earlier")).resolve("results.json"),
        "{\"trials\": [{\"contender\": \"sled\", \"engine\" : \"slatedb\"}]}");
    String script =
        "set -euo pipefail; root=$1; source \"$root/scripts/late-engines.sh\"; wanted_engines $2";
    String root = Path.of("..").toRealPath().toString();
    Process bash =
        new ProcessBuilder("bash", "-c", script, "bash", root, commandLine)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(bash.inputReader(UTF_8).lines().collect(Collectors.joining(" ")))
        .isEqualTo(expected);
    assertThat(bash.waitFor()).isZero();
  }
}
