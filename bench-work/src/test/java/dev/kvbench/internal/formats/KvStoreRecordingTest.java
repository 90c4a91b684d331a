package dev.kvbench.internal.formats;

import static dev.kvbench.internal.formats.Samples.of;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import dev.kvbench.api.Snapshot;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KvStoreRecordingTest {
  @TempDir Path folder;

  private KvStore recorded(String engine, String name) {
    return KvStore.open(
        engine,
        folder.resolve(name),
        StoreOptions.defaults().withRecording(folder.resolve("app.trace").toString()));
  }

  private Heard heard() throws IOException {
    return Heard.of(Files.readAllBytes(folder.resolve("app.trace")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rocksdb", "tidesdb"})
  void everyCallIsRecordedAfterTheRowsThatTheStoreHeld(String engine) throws IOException {
    try (KvStore store = KvStore.open(engine, folder.resolve("data"))) {
      store.put(of("a"), of("b"));
    }
    try (KvStore store = recorded(engine, "data");
        Session session = store.session()) {
      store.put(of("b"), of("22"));
      store.merge(of("c"), of("3"));
      store.write(new Batch().put(of("d"), of("4")).delete(of("x")).merge(of("c"), of("3")));
      store.multiGet(List.of(of("x"), of("c")));
      Bytes both = Bytes.of(of("a"));
      session.get(both, both);
      session.get(both, both);
      store.scan(of("b"), 2, (key, value) -> {});
      try (Snapshot snapshot = store.snapshot();
          Cursor cursor = snapshot.cursor(KeyRange.of(of("b"), of("d")), Direction.BACKWARD)) {
        snapshot.get(of("d"));
        assertThat(List.of(cursor.next(), cursor.next(), cursor.next()))
            .containsExactly(true, true, false);
      }
      store.transact(
          tx -> {
            tx.delete(of("a"));
            tx.put(of("e"), tx.get(of("d")));
          });
      assertThatThrownBy(
              () ->
                  store.transact(
                      tx -> {
                        tx.delete(of("never"));
                        throw new ArithmeticException();
                      }))
          .isInstanceOf(ArithmeticException.class);
      store.deleteRange(KeyRange.prefix(of("c")));
      store.delete(of("b"));
      store.flush();
    }
    Heard heard = heard();
    assertThat(heard.rows).containsExactly("0:a=b");
    assertThat(heard.calls)
        .containsExactly(
            "put b=22",
            "merge c=3",
            "put d=4 & delete x & merge c=3",
            "get x absent & get c #2",
            "get a #1",
            "get b #2",
            "walk b up .. rows 2",
            "get d #1",
            "walk  down b..d rows 2 end",
            "get d #1",
            "delete a & put e=4",
            "delete_range c..d",
            "delete b");
    assertThat(heard.lacksRows).isFalse();
    assertThat(heard.options.contains("[DBOptions]")).isEqualTo(engine.equals("rocksdb"));
    assertThat(heard.notes)
        .contains("snapshot", "transaction", "KvStore.flush (1)")
        .doesNotContain("breaks off");
  }

  @Test
  void severalStoresShareOneTrace() throws IOException {
    try (KvStore one = recorded("rocksdb", "one");
        KvStore two = recorded("tidesdb", "two")) {
      two.put(of("k"), of("2"));
      one.put(of("k"), of("1"));
    }
    assertThat(heard().calls).containsExactly("put 1:k=2", "put k=1");
    assertThat(heard().spaces.get(1).store()).endsWith("two");
  }

  @Test
  void transactionsAreInTheOrderThatTheEngineGaveThem() throws IOException {
    try (KvStore store = recorded("rocksdb", "data")) {
      store.put(of("n"), of("0"));
      IntStream.range(0, 2000)
          .parallel()
          .forEach(
              unused ->
                  store.transact(
                      tx ->
                          tx.put(
                              of("n"),
                              of(
                                  ""
                                      + (Integer.parseInt(new String(tx.get(of("n")), UTF_8))
                                          + 1)))));
    }
    assertThat(heard().calls.stream().filter(call -> call.startsWith("put")))
        .isEqualTo(IntStream.rangeClosed(0, 2000).mapToObj(n -> "put n=" + n).toList());
  }

  @Test
  void aStoreWorksThoughItsTraceCannotBeWritten() throws IOException {
    Path taken = Files.writeString(folder.resolve("app.trace"), "mine");
    try (KvStore store = recorded("rocksdb", "data")) {
      store.put(of("k"), of("v"));
      assertThat(store.get(of("k"))).isEqualTo(of("v"));
    }
    assertThat(taken).hasContent("mine");
  }

  @Test
  void theBenchmarksOwnStoresIgnoreTheProperty() {
    System.setProperty("kvbench.record", folder.resolve("app.trace").toString());
    try {
      new StoreSpec("rocksdb", Map.of(), Set.of()).open(folder.resolve("data")).close();
      assertThat(folder.resolve("app.trace")).doesNotExist();
    } finally {
      System.clearProperty("kvbench.record");
    }
  }
}
