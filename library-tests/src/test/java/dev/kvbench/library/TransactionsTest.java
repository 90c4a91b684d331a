package dev.kvbench.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.Session;
import dev.kvbench.api.Snapshot;
import dev.kvbench.api.Transaction;
import dev.kvbench.api.TransactionCounts;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"tidesdb", "rocksdb", "lmdb"})
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TransactionsTest {
  private static final byte[] KEY = {1};
  private static final byte[] OTHER = {2};

  private final String engine;
  @TempDir Path directory;
  private KvStore store;

  TransactionsTest(String engine) {
    this.engine = engine;
  }

  @BeforeEach
  void open() {
    store = KvStore.open(engine, directory.resolve("store"));
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void eightThousandIncrementsOnFourThreadsGiveEightThousand() {
    inThreads(
        4,
        thread -> {
          for (int i = 0; i < 2000; i++) {
            store.transact(tx -> tx.put(KEY, bytes(number(tx.get(KEY)) + 1)));
          }
        });
    assertThat(number(store.get(KEY))).isEqualTo(8000);
  }

  @Test
  void aTransactionNeverUndoesAPlainWriteThatRacesWithIt() {
    AtomicBoolean done = new AtomicBoolean();
    store.put(KEY, bytes(0));
    inThreads(
        2,
        thread -> {
          while (thread == 0 && !done.get()) {
            store.transact(tx -> tx.put(KEY, tx.get(KEY)));
          }
          try {
            for (int i = 1; thread == 1 && i <= 3000; i++) {
              assertThat(number(store.get(KEY))).isEqualTo(i - 1);
              store.put(KEY, bytes(i));
            }
          } finally {
            done.set(true);
          }
        });
  }

  @Test
  void aBodyThatThrowsWritesNothingAndLeavesTheSessionUsable() {
    AssertionError mine = new AssertionError("mine");
    try (Session session = store.session()) {
      Consumer<Transaction> body =
          tx -> {
            tx.put(KEY, KEY);
            throw mine;
          };
      assertThatThrownBy(() -> session.transact(body)).isSameAs(mine);
      session.transact(tx -> tx.put(OTHER, OTHER));
      assertThat(store.multiGet(List.of(KEY, OTHER))).containsExactly(null, OTHER);
      assertThat(session.transactionCounts()).isEqualTo(new TransactionCounts(1, 0, 0));
    }
  }

  @Test
  void whatWouldDeadlockInsideABodyIsRefusedAndTheTransactionGoesOn() {
    Session session = store.session();
    Cursor cursor = session.cursor();
    List<Runnable> calls =
        List.of(
            () -> store.transact(tx -> {}),
            () -> session.transact(tx -> {}),
            () -> store.put(OTHER, OTHER),
            () -> store.write(new Batch().delete(KEY)),
            () -> store.deleteRange(KeyRange.all()),
            () -> store.backup(directory.resolve("backup")),
            () -> session.get(Bytes.of(KEY), new Bytes()),
            store::flush,
            store::close,
            session::close,
            cursor::next,
            cursor::close);
    session.transact(
        tx -> {
          tx.put(KEY, KEY);
          calls.forEach(call -> refused(call, "inside (a|its own) transaction"));
          assertThat(store.get(KEY)).isNull();
        });
    assertThat(store.multiGet(List.of(KEY, OTHER))).containsExactly(KEY, null);
    assertThat(cursor.next()).isFalse();
  }

  @Test
  void aTransactionIsRefusedOnAnotherThreadAndAfterItsBody() {
    AtomicReference<Transaction> escaped = new AtomicReference<>();
    try (Session session = store.session()) {
      session.transact(
          tx -> {
            escaped.set(tx);
            inThreads(1, thread -> refused(() -> tx.put(KEY, KEY), "on the thread that called"));
            inThreads(1, thread -> refused(() -> session.transact(other -> {}), "two threads"));
          });
    }
    refused(() -> escaped.get().get(KEY), "only inside its body");
    assertThat(store.get(KEY)).isNull();
  }

  @Test
  void closingWaitsForATransactionWhichThenLasts() throws InterruptedException {
    Thread closer = new Thread(store::close);
    store.transact(
        tx -> {
          closer.start();
          while (closer.isAlive() && closer.getState() != Thread.State.TIMED_WAITING) {
            Thread.yield();
          }
          tx.put(KEY, KEY);
        });
    closer.join();
    refused(() -> store.transact(tx -> {}), "the store is closed");
    open();
    assertThat(store.get(KEY)).isEqualTo(KEY);
  }

  @Test
  void snapshotsAndTheirCursorsAreRefusedOnceWhatTheyCameFromIsClosed() {
    store.put(KEY, KEY);
    Snapshot closed = store.snapshot();
    RangeCursor orphan = closed.cursor(KeyRange.all(), Direction.FORWARD);
    assertThat(orphan.next()).isTrue();
    closed.close();
    closed.close();
    List.<Runnable>of(
            () -> closed.get(KEY),
            () -> closed.multiGet(List.of(KEY)),
            () -> orphan.over(KeyRange.all(), Direction.FORWARD),
            closed::cursor,
            orphan::next,
            orphan::key)
        .forEach(call -> refused(call, "the snapshot is closed"));
    orphan.close();

    Snapshot left = store.snapshot();
    Cursor cursor = left.cursor();
    store.close();
    List.<Runnable>of(
            () -> left.get(KEY),
            () -> store.multiGet(List.of(KEY)),
            () -> store.deleteRange(KeyRange.all()),
            () -> store.backup(directory.resolve("backup")),
            store::snapshot,
            cursor::next)
        .forEach(call -> refused(call, "the store is closed"));
    cursor.close();
    left.close();
    assertThat(directory.resolve("backup")).doesNotExist();
  }

  @Test
  void aBackupTakenAmongTransactionsHoldsWholeOnes() {
    AtomicBoolean done = new AtomicBoolean();
    Consumer<Transaction> transfer =
        tx -> {
          tx.put(KEY, bytes(number(tx.get(KEY)) + 1));
          tx.put(OTHER, bytes(number(tx.get(OTHER)) - 1));
        };
    store.transact(transfer);
    inThreads(
        2,
        thread -> {
          while (thread == 0 && !done.get()) {
            store.transact(transfer);
          }
          try {
            if (thread == 1) {
              store.backup(directory.resolve("backup"));
            }
          } finally {
            done.set(true);
          }
        });
    try (KvStore copy = KvStore.open(engine, directory.resolve("backup"))) {
      assertThat(number(copy.get(KEY))).isPositive().isEqualTo(-number(copy.get(OTHER)));
    }
  }

  private static void refused(Runnable call, String pattern) {
    assertThatThrownBy(call::run)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageFindingMatch(pattern);
  }

  private static void inThreads(int threads, IntConsumer work) {
    IntStream.range(0, threads)
        .mapToObj(
            i -> CompletableFuture.runAsync(() -> work.accept(i), task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
  }

  private static long number(byte[] value) {
    return value == null ? 0 : ByteBuffer.wrap(value).getLong();
  }

  private static byte[] bytes(long number) {
    return ByteBuffer.allocate(Long.BYTES).putLong(number).array();
  }
}
