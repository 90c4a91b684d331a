package dev.kvbench.engine.plugin.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.kvbench.api.Ability;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Direction;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.Keys;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.Transaction;
import dev.kvbench.api.UnsupportedException;
import dev.kvbench.api.Values;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.internal.contract.Contract;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The optional functions of the interface, through the C example that has them all. */
class AbilitiesTest {
  private static final byte[] KEY = {1};

  @TempDir static Path libraries;
  private static StoreOptions example;

  @TempDir Path folder;

  @BeforeAll
  static void compile() throws Exception {
    example = Libraries.compile(libraries, Libraries.abilitiesSource());
  }

  @TestFactory
  Stream<DynamicTest> keepsTheContract() {
    return Contract.quick("plugin", example).stream()
        .map(check -> DynamicTest.dynamicTest(check.name(), () -> check.run(folder)));
  }

  @Test
  void eachAbilityIsAsDeclared() {
    assertThat(Engines.support("plugin", example, Ability.BOUNDED_CURSOR))
        .isEqualTo(Support.NATIVE);
    assertThat(Engines.support("plugin", example, Ability.DELETE_RANGE))
        .isEqualTo(Support.emulated("sorted-log deletes key by key"));
  }

  @Test
  void anAbilityThatIsDeclaredUnsupportedIsNotEmulated() throws Exception {
    try (KvStore store = open(variant("ability.backup=native", "ability.backup=unsupported"))) {
      assertThatThrownBy(() -> store.backup(libraries.resolve("copy")))
          .isInstanceOf(UnsupportedException.class)
          .hasMessageContaining("sorted-log has no backup");
    }
  }

  @Test
  void aMultiGetThatLeavesAKeyOutIsAnError() throws Exception {
    try (KvStore store = open(variant("\"out of memory\") : count;", "\"\") : count - 1;"))) {
      assertThatThrownBy(() -> store.multiGet(List.of(KEY, KEY)))
          .isInstanceOf(KvException.class)
          .hasMessageContaining("a multi-get of 2 keys gave 1 answers");
    }
  }

  @Test
  void anEmulatedMergeLosesNoTransactionsWrite() {
    try (KvStore store = open(example)) {
      store.put(KEY, new byte[0]);
      CompletableFuture<Void> merging =
          CompletableFuture.runAsync(() -> repeat(500, () -> store.merge(KEY, KEY)));
      Consumer<Transaction> lengthen =
          tx -> tx.put(KEY, Arrays.copyOf(tx.get(KEY), tx.get(KEY).length + 1));
      repeat(500, () -> store.transact(lengthen));
      merging.join();
      assertThat(store.get(KEY)).hasSize(1000);
    }
  }

  @Test
  void operationsAllocateNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Bytes key = Bytes.of(KEY);
    Bytes found = new Bytes();
    Keys keys = new Keys();
    keys.add(key);
    Values values = new Values();
    Rows rows = new Rows();
    KeyRange range = KeyRange.prefix(KEY);
    Consumer<Transaction> body =
        tx -> {
          tx.get(key, found);
          tx.put(key, key);
        };
    try (KvStore store = open(example);
        Session session = store.session();
        RangeCursor cursor = session.cursor(range, Direction.BACKWARD)) {
      Runnable calls =
          () -> {
            session.transact(body);
            session.multiGet(keys, values);
            cursor.over(range, Direction.BACKWARD).next(5, rows);
            session.deleteRange(range);
          };
      repeat(1000, calls);
      long before = threads.getCurrentThreadAllocatedBytes();
      repeat(10_000, calls);
      assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
    }
  }

  @Test
  void theNativeLoopDoesEveryWorkAndNoticesAMissingKey() {
    EngineStore store = new PluginEngine().open(folder, example);
    EngineSession session = store.session();
    NativeLoop loop = (NativeLoop) session;

    assertThat(loop.runNatively(NativeLoop.Work.MULTI_GET, 0, 1, 1500)).isFalse();
    assertThat(loop.runNatively(NativeLoop.Work.REVERSE_RANGE, 0, 1, 1500)).isFalse();
    assertThat(NativeLoop.Work.values())
        .allMatch(work -> loop.offers(work) && loop.runNatively(work, 0, 1500, 1500));
    session.close();
    store.close();
  }

  private KvStore open(StoreOptions options) {
    return KvStore.open("plugin", folder, options);
  }

  private static StoreOptions variant(String passage, String replacement) throws Exception {
    return Libraries.variant(libraries, Libraries.abilitiesSource(), passage, replacement);
  }

  private static void repeat(int times, Runnable call) {
    for (int i = 0; i < times; i++) {
      call.run();
    }
  }
}
