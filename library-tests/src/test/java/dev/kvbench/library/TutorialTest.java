package dev.kvbench.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Compression;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Durability;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The code of docs/library.md. */
class TutorialTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb"})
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
  @ValueSource(strings = {"tidesdb", "rocksdb"})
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
  @ValueSource(strings = {"tidesdb", "rocksdb"})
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

  @Test
  void everyExampleInTheManualIsOneOfTheseTests() throws IOException {
    Path source = Path.of("src/test/java/dev/kvbench/library/TutorialTest.java");
    List<String> examples =
        Pattern.compile("(?s)```java(.*?)```")
            .matcher(Files.readString(Path.of("../docs/library.md")))
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(examples).hasSize(4);
    for (String example : examples) {
      assertThat(Files.readString(source)).containsIgnoringWhitespaces(example);
    }
  }
}
