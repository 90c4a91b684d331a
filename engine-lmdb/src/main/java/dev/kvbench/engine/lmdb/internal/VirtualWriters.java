package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineTransaction;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets virtual threads write. LMDB's writer lock belongs to a thread of the system, which a virtual
 * one leaves whenever a transaction's body blocks. So its transaction runs on a thread of this
 * class, and other virtual writers wait here, where they leave their carriers free for that body.
 */
final class VirtualWriters {
  private static final @Nullable Class<?> VIRTUAL_THREAD =
      Class.forName(Thread.class.getModule(), "java.lang.VirtualThread");

  private final Semaphore turn = new Semaphore(1);

  /** It starts its thread at the first transaction. */
  private final ExecutorService carrier =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "lmdb-writer");
            thread.setDaemon(true);
            return thread;
          });

  /** Java 17 has no {@code Thread.isVirtual}. */
  static boolean includeCaller() {
    return VIRTUAL_THREAD != null && VIRTUAL_THREAD.isInstance(Thread.currentThread());
  }

  /** Waits for the turn if the caller is virtual, and returns what {@link #leave} takes. */
  boolean enter() {
    boolean virtual = includeCaller();
    if (virtual) {
      turn.acquireUninterruptibly();
    }
    return virtual;
  }

  void leave(boolean entered) {
    if (entered) {
      turn.release();
    }
  }

  /** Begins a transaction whose calls may come from any thread, one at a time. */
  EngineTransaction carry(Supplier<EngineTransaction> begin) {
    turn.acquireUninterruptibly();
    try {
      return new Carried(call(begin));
    } catch (RuntimeException | Error e) {
      turn.release();
      throw e;
    }
  }

  void close() {
    carrier.shutdown();
  }

  private <T> T call(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, carrier).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private void run(Runnable work) {
    call(
        () -> {
          work.run();
          return true;
        });
  }

  private final class Carried implements EngineTransaction {
    private final EngineTransaction own;

    Carried(EngineTransaction own) {
      this.own = own;
    }

    @Override
    public boolean get(Bytes key, Bytes value) {
      return call(() -> own.get(key, value));
    }

    @Override
    public void put(Bytes key, Bytes value) {
      run(() -> own.put(key, value));
    }

    @Override
    public void delete(Bytes key) {
      run(() -> own.delete(key));
    }

    @Override
    public boolean commit() {
      try {
        return call(own::commit);
      } finally {
        turn.release();
      }
    }

    @Override
    public void rollback() {
      try {
        run(own::rollback);
      } finally {
        turn.release();
      }
    }
  }
}
