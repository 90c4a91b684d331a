package dev.kvbench.engine.lmdb.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.EngineTransaction;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/** The fault that these guard against is a writer lock that is never released. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class VirtualWritersTest {
  private static final byte[] KEY = {1};

  @TempDir Path folder;

  @Test
  void aCarriedTransactionMayEndOnAnotherThreadThanItBegan() {
    EngineStore store = new LmdbEngine().open(folder, StoreOptions.defaults());
    EngineSession session = store.session();
    VirtualWriters writers = new VirtualWriters();

    EngineTransaction kept = writers.carry(session::beginTransaction);
    kept.put(Bytes.of(KEY), Bytes.of(KEY));
    assertThat(CompletableFuture.supplyAsync(kept::commit).join()).isTrue();
    EngineTransaction undone = writers.carry(session::beginTransaction);
    undone.delete(Bytes.of(KEY));
    assertThat(undone.get(Bytes.of(KEY), new Bytes())).isFalse();
    CompletableFuture.runAsync(undone::rollback).join();
    session.merge(Bytes.of(KEY), Bytes.of(KEY));

    Bytes value = new Bytes();
    assertThat(session.get(Bytes.of(KEY), value)).isTrue();
    assertThat(value.toArray()).containsExactly(1, 1);
    writers.close();
    session.close();
    store.close();
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void virtualThreadsMayBlockInTheirTransactions() throws Exception {
    ExecutorService threads =
        (ExecutorService) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    try (KvStore store = KvStore.open("lmdb", folder)) {
      store.put(KEY, new byte[0]);
      Callable<Object> task =
          Executors.callable(
              () -> {
                store.merge(KEY, KEY);
                store.transact(
                    tx -> {
                      int length = tx.get(KEY).length;
                      LockSupport.parkNanos(100_000);
                      tx.put(KEY, new byte[length + 1]);
                    });
              });
      for (Future<Object> done : threads.invokeAll(Collections.nCopies(100, task))) {
        done.get();
      }
      assertThat(store.get(KEY)).hasSize(200);
    }
  }
}
