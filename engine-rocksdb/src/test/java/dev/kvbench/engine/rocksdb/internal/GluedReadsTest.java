package dev.kvbench.engine.rocksdb.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.internal.NativeLoop.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GluedReadsTest {
  @TempDir Path folder;

  private final Random random = new Random(1);

  @Test
  void keysValuesAndRowsOnEitherSideOfTheSharedRoomComeBackWhole() {
    List<byte[]> keys = new ArrayList<>();
    List<byte[]> values = new ArrayList<>();
    for (int size = Exchange.ROOM - 12; size <= Exchange.ROOM + 1; size++) {
      for (int[] sizes : new int[][] {{2, size}, {size, 0}, {2, 5}}) {
        byte[] key = bytes(sizes[0]);
        key[0] = (byte) keys.size();
        keys.add(key);
        values.add(bytes(sizes[1]));
      }
    }
    try (KvStore store = KvStore.open("rocksdb", folder);
        Session session = store.session()) {
      assertThat(store.settings()).containsEntry("native-glue", "true");
      for (int i = 0; i < keys.size(); i++) {
        store.put(keys.get(i), values.get(i));
      }
      Bytes found = new Bytes();
      Rows rows = new Rows();
      Cursor cursor = session.cursor();
      for (int i = 0; i < keys.size(); i++) {
        assertThat(session.get(Bytes.of(keys.get(i)), found)).isTrue();
        assertThat(Arrays.equals(found.toArray(), values.get(i))).as("get %d", i).isTrue();
        int row = i;
        for (cursor.seek(Bytes.of(keys.get(i)), 9, rows); rows.size() > 0; cursor.next(9, rows)) {
          for (; rows.next(); row++) {
            assertThat(Arrays.equals(rows.key().toArray(), keys.get(row))).isTrue();
            assertThat(Arrays.equals(rows.value().toArray(), values.get(row))).isTrue();
          }
        }
        assertThat(row).isEqualTo(keys.size());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"on", "off"})
  void aDamagedBlockIsAnErrorAndNotAMissingKey(String glue) throws IOException {
    byte[] key = {1};
    try (KvStore store = KvStore.open("rocksdb", folder)) {
      store.put(key, bytes(1000));
      store.flush();
    }
    try (Stream<Path> files = Files.list(folder)) {
      Path table = files.filter(file -> file.toString().endsWith(".sst")).findAny().orElseThrow();
      byte[] content = Files.readAllBytes(table);
      content[100]++;
      Files.write(table, content);
    }
    StoreOptions options =
        StoreOptions.defaults().with("native-glue", glue).with("transactions", "on");
    try (KvStore store = KvStore.open("rocksdb", folder, options);
        Cursor backwards = store.cursor(KeyRange.all(), Direction.BACKWARD)) {
      List<ThrowingCallable> reads =
          List.of(
              () -> store.get(key),
              () -> store.multiGet(List.of(new byte[] {0}, key)),
              () -> store.transact(transaction -> transaction.get(key)),
              backwards::next);
      for (ThrowingCallable read : reads) {
        assertThatThrownBy(read)
            .isInstanceOf(KvException.class)
            .hasMessageContainingAll("RocksDB cannot read", "checksum mismatch");
      }
    }
  }

  @Test
  void theNativeLoopDoesEveryWorkAndNoticesMissingKeys() {
    try (KvStore store = KvStore.open("rocksdb", folder);
        Session session = store.session()) {
      NativeLoop loop = NativeLoop.of(session).orElseThrow();
      for (Work work : Work.values()) {
        assertThat(loop.offers(work)).isTrue();
        assertThat(loop.runNatively(work, 0, 500, 500)).as("%s", work).isTrue();
      }
      for (Work work : List.of(Work.MULTI_GET, Work.MIXED)) {
        assertThat(loop.runNatively(work, 0, 500, 5000)).as("%s", work).isFalse();
      }
    }
  }

  private byte[] bytes(int size) {
    byte[] bytes = new byte[size];
    random.nextBytes(bytes);
    return bytes;
  }
}
