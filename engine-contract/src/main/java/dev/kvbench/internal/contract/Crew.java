package dev.kvbench.internal.contract;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Runs work on several threads at once, and passes on the first failure. */
final class Crew {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  /** An engine that locks keeps a rival out until the end, so the wait for one must be short. */
  private static final Duration RIVALS_TURN = Duration.ofMillis(40);

  private Crew() {}

  /** Repeats {@code beside} on a second thread for as long as {@code work} runs. */
  static void watch(Runnable work, Runnable beside) {
    AtomicBoolean working = new AtomicBoolean(true);
    run(
        2,
        thread -> {
          if (thread == 0) {
            try {
              work.run();
            } finally {
              working.set(false);
            }
          }
          while (working.get()) {
            beside.run();
          }
        });
  }

  /**
   * Gives {@code work} a step that, the first time, runs {@code rival} on a second thread and waits
   * a moment for its end. Returns when both have ended.
   */
  static void interfere(Runnable rival, Consumer<Runnable> work) {
    Phaser start = new Phaser(2);
    CompletableFuture<Boolean> ended = new CompletableFuture<>();
    run(
        2,
        thread -> {
          if (thread == 1) {
            start.arriveAndAwaitAdvance();
            try {
              rival.run();
            } finally {
              ended.complete(true);
            }
            return;
          }
          try {
            work.accept(
                () -> {
                  if (start.getPhase() == 0) {
                    start.arriveAndAwaitAdvance();
                    ended
                        .completeOnTimeout(false, RIVALS_TURN.toMillis(), TimeUnit.MILLISECONDS)
                        .join();
                  }
                });
          } finally {
            start.forceTermination();
          }
        });
  }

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
      Throwable cause = e.getCause();
      throw cause instanceof AssertionError broken
          ? new AssertionError(broken.getMessage(), e)
          : new AssertionError("a thread failed: " + cause, e);
    } catch (TimeoutException e) {
      throw new AssertionError("a thread is stuck after " + PATIENCE.toSeconds() + " s", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the check was interrupted", e);
    }
  }
}
