package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KvStore;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.suite.Suites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The stores, results and suite files that the last release wrote open whole. */
class ReleasedFilesTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb", "mvstore", "sled", "slatedb"})
  void aStoreHasEveryRowAndGoesOnWorking(String engine) throws IOException {
    assumeTrue(isBuilt(engine), "a lean build");
    Path directory = Released.unpack("stores/" + engine, folder);
    List<String> rows =
        new ArrayList<>(Files.readAllLines(Released.unpack("stores/rows.txt", folder)));
    assertThat(rows).hasSizeGreaterThan(100);

    try (KvStore store = KvStore.open(engine, directory)) {
      assertHolds(store, rows);
      store.merge("key-000".getBytes(UTF_8), "more".getBytes(UTF_8));
      rows.set(0, rows.get(0) + "more");
      if (store.info().has(Capability.COMPACT)) {
        store.compact();
      }
    }
    try (KvStore store = KvStore.open(engine, directory)) {
      assertHolds(store, rows);
    }
  }

  @Test
  void everyValueOfItsResultsIsRead() throws IOException {
    Path file = Released.unpack("results.json", folder);
    JsonNode read = JSON.readTree(ResultsFile.encode(ResultsFile.read(file)));
    assertKept(JSON.readTree(file.toFile()), read, "");
  }

  @Test
  void itsResultsAreReportedAndCompared() throws IOException {
    Path file = Released.unpack("results.json", folder);
    Ran ran = Ran.command(folder, "report", file, "--out", folder.resolve("out"));

    assertThat(ran.exitCode()).as(ran.err()).isZero();
    assertThat(ran.out()).contains("tidesdb", "rocksdb", "lmdb", "sled", "slatedb", "mixed");
    JsonNode before = JSON.readTree(file.toFile());
    JsonNode after = JSON.readTree(folder.resolve("out/results.json").toFile());
    assertKept(before.get("trials"), after.get("trials"), "trials");
    assertThat(after.get("comparisons").findValues("ratio"))
        .isNotEmpty()
        .containsAll(before.get("comparisons").findValues("ratio"));
    assertThat(Ran.command(folder, "compare", file, file, "--fail-slower", "0%").exitCode())
        .isZero();
  }

  @Test
  void itsSuiteFilesAreAccepted() throws IOException {
    try (Stream<Path> suites = Files.list(Released.unpack("suites", folder))) {
      assertThat(suites.toList())
          .filteredOn(suite -> isBuilt(suite.getFileName().toString().replaceAll("-.*", "")))
          .isNotEmpty()
          .allSatisfy(suite -> assertThat(Suites.load(suite.toString()).outlines()).isNotEmpty());
    }
  }

  @Test
  void itsCommandsStillHaveTheirFlags() throws IOException {
    List<String> commands = Files.readAllLines(Path.of("../src/released/flags.txt"));
    assertThat(commands).isNotEmpty();
    for (String command : commands) {
      List<String> words = List.of(command.split(" "));
      String help = Ran.command(folder, "help " + words.get(0)).out();
      assertThat(help.split("[\\s,=\\[\\]]+")).containsAll(words.subList(1, words.size()));
    }
  }

  private static boolean isBuilt(String engine) {
    return !List.of("sled", "slatedb").contains(engine) || Engines.names().contains(engine);
  }

  private static void assertHolds(KvStore store, List<String> rows) {
    List<String> scanned = new ArrayList<>();
    store.scan(
        new byte[0],
        Long.MAX_VALUE,
        (key, value) -> {
          assertThat(store.get(key)).isEqualTo(value);
          scanned.add(new String(key, UTF_8) + "=" + new String(value, UTF_8));
        });
    assertThat(scanned).isEqualTo(rows);
  }

  /** An object may have gained fields. All else is as it was. */
  private static void assertKept(JsonNode old, JsonNode now, String place) {
    if (old.isObject()) {
      old.properties()
          .forEach(
              it -> assertKept(it.getValue(), now.path(it.getKey()), place + "/" + it.getKey()));
    } else if (old.isArray()) {
      assertThat(now.size()).as(place).isEqualTo(old.size());
      for (int i = 0; i < old.size(); i++) {
        assertKept(old.get(i), now.get(i), place + "/" + i);
      }
    } else {
      assertThat(now.toString()).as(place).isEqualTo(old.toString());
    }
  }
}
