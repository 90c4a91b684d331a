package dev.kvbench.engine.rocksdb.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettlingTest {
  @TempDir Path folder;

  @Test
  void waitingForACompactionThatNeverStartsIsNotWork() {
    // Two runs are due for a merge, which must take at least three.
    StoreOptions options =
        StoreOptions.defaults()
            .with("compaction_style", "kCompactionStyleUniversal")
            .with("level0_file_num_compaction_trigger", "2")
            .with("compaction_options_universal", "{min_merge_width=3;max_read_amp=9}");
    try (KvStore store = KvStore.open("rocksdb", folder, options)) {
      store.write(puts(1000));
      store.flush();
      store.write(puts(1));
      long start = System.nanoTime();
      Duration work = store.timeSettling();
      Duration whole = Duration.ofNanos(System.nanoTime() - start);
      assertThat(whole.minus(work)).isGreaterThanOrEqualTo(Settling.PATIENCE);
    }
  }

  @Test
  void aFailedCompactionIsNamedByItsCause() throws IOException {
    StoreOptions options = StoreOptions.defaults().with("level0_file_num_compaction_trigger", "2");
    try (KvStore store = KvStore.open("rocksdb", folder, options)) {
      store.write(puts(1000));
      store.flush();
      Path table = tables().get(0);
      byte[] content = Files.readAllBytes(table);
      content[content.length / 2]++;
      Files.write(table, content);
      store.write(puts(1000));
      assertThatThrownBy(store::settle)
          .isInstanceOf(KvException.class)
          .hasMessageContainingAll("checksum mismatch", table.getFileName().toString());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theNoteOnDeletesStandsExactlyWhileTheirSpaceIsKept(boolean collects) throws IOException {
    StoreOptions options =
        collects
            ? StoreOptions.defaults()
                .with(OwnOption.COLLECTORS, "{id=CompactOnDeletionCollector;deletion_ratio=0.5}")
            : StoreOptions.defaults();
    try (KvStore store = KvStore.open("rocksdb", folder, options)) {
      store.write(puts(1000));
      store.settle();
      Batch deletes = new Batch();
      for (int i = 0; i < 1000; i++) {
        deletes.delete(key(i));
      }
      store.write(deletes);
      store.settle();
      assertThat(tables()).hasSize(collects ? 0 : 2);
      List<Deviation> notes = store.deviations();
      assertThat(notes).hasSize(collects ? 0 : 1).noneMatch(note -> note.appliesTo(1, 100, false));
    }
  }

  private List<Path> tables() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".sst")).toList();
    }
  }

  private static Batch puts(int count) {
    Random random = new Random(count);
    Batch batch = new Batch();
    byte[] value = new byte[100];
    for (int i = 0; i < count; i++) {
      random.nextBytes(value);
      batch.put(key(i), value);
    }
    return batch;
  }

  private static byte[] key(int index) {
    return ByteBuffer.allocate(4).putInt(index).array();
  }
}
