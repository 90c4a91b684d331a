package dev.kvbench.internal.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Turns Ctrl-C into an interrupt of the command's thread, and lets that clean up before exit. */
final class Interruption implements AutoCloseable {
  private static final long PATIENCE_SECONDS = 60;

  private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
  private final AtomicBoolean signalled = new AtomicBoolean();

  Interruption() {
    Thread command = Thread.currentThread();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  if (!finished.isDone()) {
                    signalled.set(true);
                    command.interrupt();
                    finished.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
                  }
                }));
  }

  /** Returns whether Ctrl-C came, and clears the interrupt so that files can be written. */
  boolean acknowledge() {
    return Thread.interrupted() || signalled.get();
  }

  @Override
  public void close() {
    finished.complete(true);
  }
}
