package dev.kvbench.engine.tidesdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.kvbench.api.Batch;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What TidesDB would wait out for minutes or hours ends soon, with its cause. */
@Timeout(value = 50, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TidesTroubleTest {
  private static final StoreOptions BUFFERED =
      StoreOptions.defaults().with("durability", "buffered");

  @TempDir Path folder;

  @Test
  void aFailedFlushNamesItsCauseToItsOwnStoreAndLosesNothing() throws IOException {
    Path directory = folder.resolve("store");
    try (KvStore bystander = KvStore.open("tidesdb", folder.resolve("store2"), BUFFERED)) {
      KvStore store = KvStore.open("tidesdb", directory, BUFFERED);
      List<Path> obstacles = blockTables(directory, store);
      store.put(key(1), key(1));

      assertThatExceptionOfType(KvException.class)
          .isThrownBy(store::flush)
          .withMessageContainingAll("cannot flush", "Is a directory", ".klog");
      bystander.put(key(1), key(1));
      bystander.flush();
      for (Path obstacle : obstacles) {
        Files.deleteIfExists(obstacle);
      }
      assertThatExceptionOfType(KvException.class).isThrownBy(store::close);
    }
    try (KvStore store = KvStore.open("tidesdb", directory, BUFFERED)) {
      assertThat(store.get(key(1))).isEqualTo(key(1));
    }
  }

  @Test
  void writesFailOnceTheyOnlyWaitForFlushesThatFail() throws IOException {
    KvStore store =
        KvStore.open(
            "tidesdb",
            folder,
            BUFFERED
                .with("memtable_write_buffer_size", "4KiB")
                .with("memtable_l0_queue_stall_threshold", "2"));
    blockTables(folder, store);
    assertThatExceptionOfType(KvException.class)
        .isThrownBy(
            () -> {
              for (int i = 0; i < 1000; i++) {
                store.put(key(i), new byte[500]);
              }
            })
        .withMessageContainingAll("cannot write", "Is a directory");
    assertThatExceptionOfType(KvException.class).isThrownBy(store::close);
  }

  @Test
  void tooFewOpenFilesAreRaisedWarnedOfAndNamedWhenReadsCrawl() {
    StoreOptions options =
        BUFFERED
            .with("max_open_sstables", "4")
            .with("bloom-filters", "off")
            .with("l1_file_count_trigger", "100")
            .with("memtable_l0_queue_stall_threshold", "0");
    try (KvStore store = KvStore.open("tidesdb", folder, options)) {
      assertThat(store.settings()).containsEntry("max_open_sstables", "16");
      assertThat(store.deviations().toString()).contains("raised to 16", "16 open files");
      for (int i = 0; i < 20; i++) {
        store.write(new Batch().put(key(i), key(i)));
        store.flush();
      }
    }
    try (KvStore store = KvStore.open("tidesdb", folder, options)) {
      assertThatExceptionOfType(KvException.class)
          .isThrownBy(store::cursor)
          .withMessageContaining("raise max_open_sstables");
      assertThatExceptionOfType(KvException.class)
          .isThrownBy(() -> IntStream.range(0, 20_000).forEach(i -> store.get(key(i % 20))))
          .withMessageContainingAll("cannot read", "raise max_open_sstables");
      assertThat(store.get(key(0))).isEqualTo(key(0));
    }
  }

  /** Puts folders where the next tables would go, which unlike permissions also stops root. */
  private static List<Path> blockTables(Path directory, KvStore store) throws IOException {
    store.put(key(0), key(0));
    store.flush();
    String first;
    try (Stream<Path> files = Files.list(directory)) {
      first =
          files
              .map(file -> file.getFileName().toString())
              .filter(name -> name.endsWith(".klog"))
              .findAny()
              .orElseThrow();
    }
    List<Path> obstacles =
        Stream.iterate(1, i -> i + 1)
            .limit(30)
            .map(
                i -> directory.resolve(first.replaceAll("\\d\\d\\.klog", "%02d.klog".formatted(i))))
            .filter(Files::notExists)
            .toList();
    for (Path obstacle : obstacles) {
      Files.createDirectories(obstacle.resolve("full"));
    }
    return obstacles.stream().flatMap(each -> Stream.of(each.resolve("full"), each)).toList();
  }

  private static byte[] key(int number) {
    return ("key" + number).getBytes(UTF_8);
  }
}
