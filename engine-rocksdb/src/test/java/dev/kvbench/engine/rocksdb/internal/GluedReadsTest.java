package dev.kvbench.engine.rocksdb.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

  @Test
  void aDamagedBlockIsAnErrorAndNotAMissingKey() throws IOException {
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
    try (KvStore store = KvStore.open("rocksdb", folder)) {
      assertThatThrownBy(() -> store.get(key))
          .isInstanceOf(KvException.class)
          .hasMessageContainingAll("RocksDB cannot read", "checksum mismatch");
    }
  }

  private byte[] bytes(int size) {
    byte[] bytes = new byte[size];
    random.nextBytes(bytes);
    return bytes;
  }
}
