package dev.kvbench.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Compression;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.Durability;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.Keys;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.api.Snapshot;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.Transaction;
import dev.kvbench.api.Values;
import dev.kvbench.api.internal.Names;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The code of docs/library.md. */
class TutorialTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb"})
  void putGetAndDelete(String engine) {
    byte[] key = "greeting".getBytes(UTF_8);
    try (KvStore store = KvStore.open(engine, directory)) {
      store.put(key, "hello".getBytes(UTF_8));
      store.merge(key, " world".getBytes(UTF_8));
      assertThat(store.get(key)).asString(UTF_8).isEqualTo("hello world");

      store.delete(key);
      assertThat(store.get(key)).isNull();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb"})
  void batchesAndCursors(String engine) {
    try (KvStore store = KvStore.open(engine, directory)) {
      Batch batch = new Batch();
      for (String fruit : List.of("cherry", "apple", "banana")) {
        batch.put(fruit.getBytes(UTF_8), new byte[0]);
      }
      store.write(batch);

      List<String> found = new ArrayList<>();
      try (Cursor cursor = store.cursor()) {
        for (boolean on = cursor.seek("b".getBytes(UTF_8)); on; on = cursor.next()) {
          found.add(new String(cursor.key(), UTF_8));
        }
      }
      assertThat(found).containsExactly("banana", "cherry");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb"})
  void multiGet(String engine) {
    try (KvStore store = KvStore.open(engine, directory)) {
      store.put(bytes("a"), bytes("1"));
      store.put(bytes("c"), bytes("3"));
      List<byte[]> values = store.multiGet(List.of(bytes("c"), bytes("b"), bytes("a")));
      assertThat(values).containsExactly(bytes("3"), null, bytes("1"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb"})
  void ranges(String engine) {
    try (KvStore store = KvStore.open(engine, directory)) {
      for (String key : List.of("ann/09:00", "ann/10:00", "ann/11:00", "bob/09:00")) {
        store.put(bytes(key), bytes("window"));
      }
      store.deleteRange(KeyRange.of(bytes("ann/"), bytes("ann/10:00")));

      List<byte[]> newestFirst = new ArrayList<>();
      try (Cursor cursor = store.cursor(KeyRange.prefix(bytes("ann/")), Direction.BACKWARD)) {
        while (cursor.next()) {
          newestFirst.add(cursor.key());
        }
      }
      assertThat(newestFirst).containsExactly(bytes("ann/11:00"), bytes("ann/10:00"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb"})
  void snapshots(String engine) {
    try (KvStore store = KvStore.open(engine, directory)) {
      store.put(bytes("price"), bytes("old"));
      try (Snapshot snapshot = store.snapshot()) {
        store.put(bytes("price"), bytes("new"));
        assertThat(snapshot.get(bytes("price"))).isEqualTo(bytes("old"));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb"})
  void transactions(String engine) {
    try (KvStore store = KvStore.open(engine, directory)) {
      byte[] key = bytes("visits");
      Consumer<Transaction> increment =
          tx -> {
            byte[] old = tx.get(key);
            long count = old == null ? 0 : Long.parseLong(new String(old, UTF_8));
            tx.put(key, bytes(Long.toString(count + 1)));
          };
      IntStream.range(0, 100).parallel().forEach(i -> store.transact(increment));
      assertThat(store.get(key)).isEqualTo(bytes("100"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb"})
  void backup(String engine, @TempDir Path elsewhere) {
    try (KvStore store = KvStore.open(engine, directory)) {
      store.put(bytes("kept"), bytes("safe"));
      store.backup(elsewhere);
      store.delete(bytes("kept"));
      try (KvStore copy = KvStore.open(engine, elsewhere)) {
        assertThat(copy.get(bytes("kept"))).isEqualTo(bytes("safe"));
      }
    }
  }

  @Test
  void options() {
    StoreOptions options =
        StoreOptions.defaults()
            .withDurability(Durability.FSYNC)
            .withCompression(Compression.ZSTD)
            .with("memtable-size", "16MiB")
            .with("max_write_buffer_number", "4");
    try (KvStore store = KvStore.open("rocksdb", directory, options)) {
      assertThat(store.settings()).containsEntry("max_write_buffer_number", "4");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb"})
  void withoutAllocating(String engine) {
    try (KvStore store = KvStore.open(engine, directory)) {
      ByteBuffer number = ByteBuffer.allocate(Long.BYTES);
      Bytes key = Bytes.of(number.array());
      Rows rows = new Rows();
      long bytes = 0;
      try (Session session = store.session()) {
        for (long i = 0; i < 1000; i++) {
          number.putLong(0, i);
          session.put(key, key);
        }
        try (Cursor cursor = session.cursor()) {
          while (cursor.next(256, rows) > 0) {
            while (rows.next()) {
              bytes += rows.value().length();
            }
          }
        }
      }
      assertThat(bytes).isEqualTo(8000);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb", "lmdb"})
  void reusingKeysAndRanges(String engine) {
    try (KvStore store = KvStore.open(engine, directory)) {
      List<Bytes> users = List.of(Bytes.of(bytes("ann/")), Bytes.of(bytes("bob/")));
      store.put(bytes("ann/friend"), bytes("bob/friend"));
      store.put(bytes("bob/friend"), bytes("ann/friend"));

      Keys keys = new Keys();
      Values values = new Values();
      KeyRange range = KeyRange.all();
      Rows rows = new Rows();
      Bytes value = new Bytes();
      try (Session session = store.session();
          RangeCursor cursor = session.cursor(range, Direction.FORWARD)) {
        for (Bytes user : users) {
          keys.clear();
          cursor.over(range.setPrefix(user), Direction.FORWARD).next(10, rows);
          while (rows.next()) {
            keys.add(rows.value());
          }
          session.multiGet(keys, values);
          assertThat(values.get(0, value)).isTrue();
        }
      }
    }
  }

  @Test
  void everyExampleInTheManualIsOneOfTheseTests() throws IOException {
    Path source = Path.of("src/test/java/dev/kvbench/library/TutorialTest.java");
    List<String> examples =
        Pattern.compile("(?s)```java(.*?)```")
            .matcher(Files.readString(Path.of("../docs/library.md")))
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(examples).hasSize(10);
    for (String example : examples) {
      assertThat(Files.readString(source)).containsIgnoringWhitespaces(example);
    }
  }

  @Test
  void theManualSaysWhatEachEngineDoesItself() throws IOException {
    String manual = Files.readString(Path.of("../docs/library.md"));
    for (Ability ability : Ability.values()) {
      StringBuilder row = new StringBuilder("| `" + ability + "` |");
      for (String engine : List.of("tidesdb", "rocksdb", "lmdb")) {
        Support support = Engines.support(engine, StoreOptions.defaults(), ability);
        row.append(' ').append(Names.of(support.level())).append(" |");
      }
      assertThat(manual).contains(row);
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
