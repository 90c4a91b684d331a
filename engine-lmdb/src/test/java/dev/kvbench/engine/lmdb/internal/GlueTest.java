package dev.kvbench.engine.lmdb.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Batch;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.internal.NativeLoop.Work;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class GlueTest {
  private static final StoreOptions PLAIN = StoreOptions.defaults().with("native-glue", "off");

  @TempDir Path folder;

  @Test
  void theNativeLoopWritesRealRowsAndFailsOnMissingOnes() {
    try (KvStore store = KvStore.open("lmdb", folder);
        Session session = store.session()) {
      NativeLoop loop = NativeLoop.of(session).orElseThrow();

      assertThat(loop.runNatively(Work.WRITE, 0, 2500, 2500)).isTrue();
      assertThat(store.scan(new byte[0], 9999, (key, value) -> assertThat(value).hasSize(100)))
          .isEqualTo(2500);
      for (Work work : Work.values()) {
        if (work != Work.WRITE) {
          assertThat(loop.runNatively(work, 1, 2499, 2500)).as(work.name()).isTrue();
          assertThat(loop.runNatively(work, 1, 2500, 5000)).as(work.name()).isFalse();
        }
      }
    }
  }

  @Test
  void writesAndReadsAroundTheSizeOfTheExchangeAgreeWithLmdbjava() {
    List<byte[]> values = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(1);
    try (KvStore store = KvStore.open("lmdb", folder)) {
      Batch batch = new Batch();
      for (int size = Exchange.ROOM - 24; size <= Exchange.ROOM + 1; size++) {
        for (int length : new int[] {size, size, 10}) {
          byte[] value = new byte[length];
          random.nextBytes(value);
          if (values.size() % 3 == 0) {
            store.put(key(values.size()), value);
          } else {
            batch.put(key(values.size()), value);
          }
          values.add(value);
        }
      }
      store.write(batch);
      assertHolds(store, values);
    }
    try (KvStore store = KvStore.open("lmdb", folder, PLAIN);
        Session session = store.session()) {
      assertThat(store.settings()).containsEntry("native-glue", "false");
      assertThat(NativeLoop.of(session)).isEmpty();
      assertHolds(store, values);
    }
  }

  @Test
  void aBatchInKeyOrderIsAppendedAndSoFillsItsPages() {
    assertThat(liveBytes("glued", StoreOptions.defaults())).isLessThan(liveBytes("plain", PLAIN));
  }

  private long liveBytes(String name, StoreOptions options) {
    try (KvStore store = KvStore.open("lmdb", folder.resolve(name), options)) {
      Batch batch = new Batch();
      for (int i = 0; i < 2000; i++) {
        batch.put(key(i), new byte[500]);
      }
      store.write(batch);
      return store.statistics().get("liveBytes");
    }
  }

  private static void assertHolds(KvStore store, List<byte[]> values) {
    List<byte[]> scanned = new ArrayList<>();
    store.scan(key(0), 9999, (key, value) -> scanned.add(value));
    assertThat(scanned).hasSameSizeAs(values);
    for (int i = 0; i < values.size(); i++) {
      assertThat(scanned.get(i)).isEqualTo(values.get(i));
      assertThat(store.get(key(i))).isEqualTo(values.get(i));
    }
  }

  private static byte[] key(int number) {
    return Integer.toString(10_000 + number).getBytes(US_ASCII);
  }
}
