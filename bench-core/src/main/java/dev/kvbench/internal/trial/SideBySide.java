package dev.kvbench.internal.trial;

import dev.kvbench.internal.process.Stopped;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Runs tasks at the same time, so that none outlives the call. */
final class SideBySide {
  private SideBySide() {}

  /**
   * Returns their results in order. The first to throw interrupts the others.
   *
   * @throws Stopped if the thread is interrupted
   */
  static <T> List<T> call(List<? extends Callable<T>> tasks) throws IOException {
    return within(Duration.ofNanos(Long.MAX_VALUE), tasks).orElseThrow();
  }

  /** Does the same, but interrupts them and returns nothing once the time is over. */
  static <T> Optional<List<T>> within(Duration time, List<? extends Callable<T>> tasks)
      throws IOException {
    long start = System.nanoTime();
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      CompletionService<T> ending = new ExecutorCompletionService<>(threads);
      List<Future<T>> futures = tasks.stream().map(ending::submit).toList();
      for (int i = 0; i < futures.size(); i++) {
        Future<T> ended =
            ending.poll(time.toNanos() - (System.nanoTime() - start), TimeUnit.NANOSECONDS);
        if (ended == null) {
          return Optional.empty();
        }
        ended.get();
      }
      List<T> results = new ArrayList<>();
      for (Future<T> future : futures) {
        results.add(future.get());
      }
      return Optional.of(results);
    } catch (InterruptedException e) {
      throw new Stopped();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e.getCause());
    } finally {
      end(threads);
    }
  }

  private static void end(ExecutorService threads) {
    threads.shutdownNow();
    try {
      threads.awaitTermination(1, TimeUnit.DAYS);
    } catch (InterruptedException e) {
      end(threads);
      Thread.currentThread().interrupt();
    }
  }
}
