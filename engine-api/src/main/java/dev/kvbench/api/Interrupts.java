package dev.kvbench.api;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/**
 * Keeps a caller's interrupt from work that it would break: it closes file channels and cuts waits
 * short. The thread is still interrupted afterwards.
 */
final class Interrupts {
  private Interrupts() {}

  /** Runs {@code work} with an earlier interrupt put off. */
  static <T> T deferred(Supplier<T> work) {
    boolean interrupted = Thread.interrupted();
    try {
      return work.get();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Runs {@code work} on a thread of its own, out of reach of an interrupt that comes later. */
  static <T> T shielded(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(
              work, task -> new Thread(task, "kvbench-shielded").start())
          .join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }
}
