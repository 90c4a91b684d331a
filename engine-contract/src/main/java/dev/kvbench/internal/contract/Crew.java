package dev.kvbench.internal.contract;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntConsumer;

/** Runs work on several threads at once, and passes on the first failure. */
final class Crew {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private Crew() {}

  /** Gives each of {@code threads} new threads its number. */
  static void run(int threads, IntConsumer work) {
    Phaser start = new Phaser(threads);
    List<FutureTask<Boolean>> tasks = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      int number = i;
      Runnable task =
          () -> {
            start.arriveAndAwaitAdvance();
            work.accept(number);
          };
      tasks.add(new FutureTask<>(task, true));
      Thread thread = new Thread(tasks.get(i), "contract-" + i);
      thread.setDaemon(true);
      thread.start();
    }
    tasks.forEach(Crew::await);
  }

  private static void await(Future<Boolean> task) {
    try {
      task.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      throw new AssertionError("a thread failed: " + e.getCause(), e);
    } catch (TimeoutException e) {
      throw new AssertionError("a thread is stuck after " + PATIENCE.toSeconds() + " s", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the check was interrupted", e);
    }
  }
}
