package dev.kvbench.bench;

import dev.kvbench.api.KvException;
import dev.kvbench.internal.driver.Outcome;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.report.compare.Gate;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;

/** A benchmark in progress. Any thread may use it. If the JVM shuts down, the run is cancelled. */
public final class Run {
  private final CompletableFuture<Results> outcome = new CompletableFuture<>();
  private final AtomicBoolean cancelled = new AtomicBoolean();
  private final Thread thread;

  /** Runs the trials and writes the reports. */
  interface Work {
    Outcome run(Path out, Tracker tracker) throws IOException;
  }

  Run(Work work, Gate gate, Path out, Listener listener) {
    Tracker tracker = new Tracker(listener, this::cancel);
    thread = new Thread(() -> complete(work, gate, out, tracker), "kvbench-run");
    thread.start();
  }

  /**
   * Ends the run soon. Its processes end and its scratch folder goes. The finished trials are kept
   * and reported, and {@link Benchmark#resume} goes on from them.
   */
  public void cancel() {
    // A second interrupt would disturb the cleaning up.
    if (!cancelled.getAndSet(true)) {
      thread.interrupt();
    }
  }

  /**
   * Waits until the run has ended and cleaned up, and throws what {@link Benchmark#run} does. An
   * interrupt cancels the run, and stays set.
   */
  public Results await() {
    try {
      thread.join();
    } catch (InterruptedException e) {
      cancel();
      Thread.currentThread().interrupt();
    }
    try {
      return outcome.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }

  private void complete(Work work, Gate gate, Path out, Tracker tracker) {
    Thread hook =
        new Thread(
            () -> {
              cancel();
              outcome.handle((results, failure) -> true).join();
            });
    try {
      Runtime.getRuntime().addShutdownHook(hook);
      Results results = results(work, gate, out, tracker);
      tracker.failure().ifPresent(outcome::completeExceptionally);
      outcome.complete(results);
    } catch (IOException e) {
      outcome.completeExceptionally(new UncheckedIOException(e));
    } catch (JobFailure e) {
      outcome.completeExceptionally(new KvException(String.valueOf(e.getMessage()), e));
    } catch (RuntimeException | Error e) {
      outcome.completeExceptionally(e);
    }
    forget(hook);
  }

  private static Results results(Work work, Gate gate, Path out, Tracker tracker)
      throws IOException {
    try {
      return new Results(out, work.run(out, tracker), gate);
    } catch (Stopped e) {
      return new Results(out, null, gate);
    }
  }

  private static void forget(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook finds the run ended.
    }
  }
}
