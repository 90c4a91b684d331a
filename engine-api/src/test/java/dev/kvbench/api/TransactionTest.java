package dev.kvbench.api;

import static dev.kvbench.api.Text.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TransactionTest {
  private static final byte[] KEY = bytes("key");

  @TempDir Path directory;

  @Test
  void aConflictRunsTheBodyAgainEvenIfTheBodyCatchesIt() {
    AtomicInteger runs = new AtomicInteger();
    try (KvStore store = KvStore.open("able", directory);
        Session session = store.session()) {
      session.transact(
          tx -> tx.put(KEY, bytes(runs.incrementAndGet() + " " + Text.of(tx.get(KEY)))));
      session.transact(
          tx -> {
            tx.put(bytes("run " + runs.incrementAndGet()), KEY);
            try {
              tx.get(KEY);
            } catch (RuntimeException e) {
              throw new IllegalArgumentException("wrapped by the application", e);
            }
          });
      assertThat(store.multiGet(List.of(KEY, bytes("run 4"), bytes("run 5"), bytes("run 6"))))
          .containsExactly(bytes("3 null"), null, null, KEY);
      assertThat(session.transactionCounts()).isEqualTo(new TransactionCounts(2, 2, 4));
    }
  }

  @Test
  void aFailureOfTheEngineThatTheBodySwallowsStillFailsTheTransaction() {
    try (KvStore store = KvStore.open("able", directory)) {
      Consumer<Transaction> body =
          tx -> {
            tx.put(KEY, KEY);
            assertThatThrownBy(() -> tx.get(bytes("!"))).hasMessage("unreadable");
          };
      assertThatThrownBy(() -> store.transact(body))
          .isInstanceOf(KvException.class)
          .hasMessage("unreadable");
      assertThat(store.get(KEY)).isNull();
    }
  }

  @Test
  void endlessConflictsEndOnceBothTimeAndRunsAreUp() {
    AtomicLong now = new AtomicLong();
    Retries retries = new Retries(now::get);
    retries.conflicted(0);
    retries.conflicted(5000);
    now.set(Duration.ofSeconds(61).toNanos());
    retries.conflicted(1);
    assertThatThrownBy(() -> retries.conflicted(100))
        .isInstanceOf(KvException.class)
        .hasMessageContaining("conflict in each of 101 runs");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 200})
  void anEmulatedOneReadsItsOwnLastWritesWhichOthersDoNotSeeYet(int writes) {
    try (KvStore store = KvStore.open("map", directory)) {
      store.put(KEY, KEY);
      store.transact(
          tx -> {
            for (int i = 0; i < writes; i++) {
              tx.put(bytes("k" + i % 50), bytes("v" + i));
              assertThat(tx.get(bytes("k" + i % 50))).isEqualTo(bytes("v" + i));
            }
            assertThat(tx.get(KEY)).isEqualTo(KEY);
            tx.delete(KEY);
            assertThat(tx.get(KEY)).isNull();
            assertThat(store.multiGet(List.of(KEY, bytes("k0")))).containsExactly(KEY, null);
          });
      store.transact(tx -> assertThat(tx.get(KEY)).isNull());
      assertThat(store.scan(new byte[0], 999, (key, value) -> {})).isEqualTo(Math.min(writes, 50));
    }
  }

  @Test
  void anEmulatedOneKeepsAPlainWriteWaiting() throws InterruptedException {
    try (KvStore store = KvStore.open("map", directory)) {
      Thread writer = new Thread(() -> store.put(KEY, bytes("plain")));
      store.transact(
          tx -> {
            writer.start();
            while (writer.isAlive() && writer.getState() != Thread.State.WAITING) {
              Thread.yield();
            }
            tx.put(KEY, bytes("after " + Text.of(tx.get(KEY))));
          });
      writer.join();
      assertThat(store.get(KEY)).isEqualTo(bytes("plain"));
    }
  }

  @Test
  void theFirstEmulatedOneWaitsForACallThatTookNoLock() throws InterruptedException {
    AtomicBoolean ran = new AtomicBoolean();
    try (KvStore store = KvStore.open("map", directory);
        Session writing = store.session()) {
      writing.gate().enter();
      Thread first = new Thread(() -> store.transact(tx -> ran.set(true)));
      first.start();
      while (first.isAlive() && first.getState() != Thread.State.TIMED_WAITING) {
        Thread.yield();
      }
      boolean ranEarly = ran.get();
      writing.gate().leave();
      first.join();
      assertThat(ranEarly).isFalse();
      assertThat(ran).isTrue();
    }
  }
}
