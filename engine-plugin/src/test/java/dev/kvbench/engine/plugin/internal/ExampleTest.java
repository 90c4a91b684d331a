package dev.kvbench.engine.plugin.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.sun.management.ThreadMXBean;
import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.UnsupportedException;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.internal.contract.Contract;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The plugin in plain C, and through it all that the host does for a plugin. */
class ExampleTest {
  private static final byte[] KEY = {1};

  @TempDir static Path libraries;
  private static StoreOptions example;

  @TempDir Path folder;

  @BeforeAll
  static void compile() throws Exception {
    example = Libraries.compile(libraries, Libraries.exampleSource());
  }

  @TestFactory
  Stream<DynamicTest> keepsTheContract() {
    return Contract.all("plugin", example).stream()
        .map(check -> DynamicTest.dynamicTest(check.name(), () -> check.run(folder)));
  }

  @Test
  void aSettingThatThePluginDoesNotClaimIsOpenlyNotHonoured() {
    try (KvStore store = KvStore.open("plugin", folder, example.prefer("durability", "buffered"))) {
      assertThat(store.deviations())
          .contains(
              new Deviation("durability", "process", "sorted-log does not offer buffered"),
              new Deviation("compression", "none", "the log is written as it is"),
              new Deviation("memtable-size", "n/a", "sorted-log has no such setting"));
    }
    assertThatThrownBy(() -> KvStore.open("plugin", folder, example.withMemtableBytes(1 << 20)))
        .isInstanceOf(UnsupportedException.class);
  }

  @Test
  void anOwnOptionArrivesAsDigitsAndIsReportedBack() {
    try (KvStore store = KvStore.open("plugin", folder, example.with("Initial-Rows", "2k"))) {
      assertThat(store.settings())
          .contains(entry("initial_rows", "2000"), entry("plugin", "sorted-log"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "initial_row, 1, did you mean 'initial_rows'?",
    "initial_rows, many, initial_rows",
    "initial_rows, 0, sorted-log: initial_rows must be at least 1"
  })
  void aBadOptionIsRefused(String name, String value, String message) {
    assertThatThrownBy(() -> KvStore.open("plugin", folder, example.with(name, value)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aFailureCarriesThePluginsMessage() throws IOException {
    Files.createDirectory(folder.resolve("log"));
    assertThatThrownBy(() -> KvStore.open("plugin", folder, example))
        .isInstanceOf(KvException.class)
        .hasMessageStartingWith("sorted-log: ");
  }

  @Test
  void twoPluginsKeepTheirFunctionsApart() throws Exception {
    // Its kvb_put calls its kvb_write, a name that the example exports too.
    StoreOptions full = Libraries.variant(folder, "pwritev(store->log,", "pwritev(-1,");
    try (KvStore sound = KvStore.open("plugin", folder.resolve("sound"), example);
        KvStore failing = KvStore.open("plugin", folder.resolve("failing"), full)) {
      assertThatThrownBy(() -> failing.put(KEY, KEY)).isInstanceOf(KvException.class);
      sound.put(KEY, KEY);
      assertThat(sound.get(KEY)).isEqualTo(KEY);
    }
  }

  @Test
  void anEmulatedMergeTakesAValueJustReadAsItsOperand() {
    try (KvStore store = KvStore.open("plugin", folder, example);
        Session session = store.session()) {
      store.put(KEY, new byte[] {1, 2});
      store.put(new byte[] {2}, new byte[] {3, 4});
      Bytes found = new Bytes();
      session.get(Bytes.of(new byte[] {2}), found);
      session.merge(Bytes.of(KEY), found);
      assertThat(store.get(KEY)).containsExactly(1, 2, 3, 4);
    }
  }

  @Test
  void aBatchWithAnUnknownKindOfWriteIsRefusedByTheHostAndByThePlugin() {
    byte[] batch = {Packed.PUT, 1, 0, 0, 0, 0, 0, 0, 0, 1, 3, 1, 0, 0, 0, 0, 0, 0, 0, 2};
    PluginStore store = (PluginStore) new PluginEngine().open(folder, example);
    EngineSession merging = store.session();
    PluginSession plain = store.plainSession();

    for (EngineSession session : List.of(merging, plain)) {
      assertThatThrownBy(() -> session.write(batch, batch.length, 2))
          .hasMessage("unknown kind of write in a batch: 3");
    }
    assertThatThrownBy(() -> plain.writeChecked(batch, batch.length))
        .hasMessage("sorted-log: unknown kind of write in a batch");
    assertThat(plain.get(Bytes.of(KEY), new Bytes())).isFalse();
    merging.close();
    plain.close();
    store.close();
  }

  @Test
  void idleWaitingIsLeftOutOfTheTimeOfSettling() throws Exception {
    String settle =
        """
        int32_t kvb_settle(kvb_store *store, kvb_buffer *out) {
          return store ? kvb_append(out, "idle-micros=7000\\n", 17) : KVB_ERROR;
        }
        """;
    StoreOptions idling = Libraries.compile(libraries, Libraries.exampleSource() + settle);
    EngineStore store = new PluginEngine().open(folder, idling);
    store.settle();
    assertThat(store.idleAtEndOfSettle()).hasMillis(7);
    store.close();
  }

  @Test
  void operationsAllocateNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Bytes key = Bytes.of(KEY);
    Bytes found = new Bytes();
    Rows rows = new Rows();
    Batch batch = new Batch().put(KEY, KEY);
    try (KvStore store = KvStore.open("plugin", folder, example);
        Session session = store.session();
        Cursor cursor = session.cursor()) {
      long before = 0;
      for (int i = -1000; i < 10_000; i++) {
        before = i == 0 ? threads.getCurrentThreadAllocatedBytes() : before;
        session.delete(key);
        session.write(batch);
        session.put(key, key);
        session.merge(key, key);
        session.get(key, found);
        cursor.seek(key, 5, rows);
      }
      assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    }
  }

  @Test
  void theNativeLoopFindsWhatItWroteAndNoMore() {
    EngineStore store = new PluginEngine().open(folder, example);
    EngineSession session = store.session();
    NativeLoop loop = (NativeLoop) session;

    assertThat(loop.runNatively(NativeLoop.Work.READ, 0, 1, 1500)).isFalse();
    for (NativeLoop.Work work : NativeLoop.Work.values()) {
      assertThat(loop.runNatively(work, 0, 1500, 1500))
          .as(work.name())
          .isEqualTo(loop.offers(work));
    }
    assertThat(loop.runNatively(NativeLoop.Work.SCAN, 0, 1501, 1500)).isFalse();
    session.close();
    store.close();
  }
}
