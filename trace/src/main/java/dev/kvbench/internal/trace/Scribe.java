package dev.kvbench.internal.trace;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides when a recording is written, and how it ends. Its daemon thread does most of that. */
final class Scribe {
  static final String TOO_SLOW = "the disk did not keep up";
  private static final long FLUSH_MILLIS = 200;

  private final RecordOptions options;
  private final Spool spool;
  private final Drain drain;
  private final Consumer<String> messages;
  private final Duration patience;
  private final Lock draining = new ReentrantLock();

  /** Why it stopped, or null while it records. */
  private final AtomicReference<@Nullable String> stopped = new AtomicReference<>();

  private volatile boolean finished;

  Scribe(
      RecordOptions options,
      Spool spool,
      Drain drain,
      Consumer<String> messages,
      Duration patience) {
    this.options = options;
    this.spool = spool;
    this.drain = drain;
    this.messages = messages;
    this.patience = patience;
  }

  void start() {
    Thread writer = new Thread(this::keepWriting, "kvbench-recorder");
    writer.setDaemon(true);
    writer.start();
  }

  boolean active() {
    return stopped.get() == null;
  }

  /** Writes all that waits, on the caller's thread. */
  void flush() {
    write(true, true);
  }

  /** Takes nothing more, and says why unless that is empty. What waits is still written. */
  void stop(String because) {
    if (stopped.compareAndSet(null, because)) {
      spool.shut();
      if (!because.isEmpty()) {
        messages.accept("stopped recording to " + options.file() + " because " + because);
      }
    }
  }

  private void keepWriting() {
    long due = System.nanoTime();
    while (!finished) {
      spool.awaitBlock(FLUSH_MILLIS);
      boolean all = System.nanoTime() - due >= 0;
      if (all) {
        due = System.nanoTime() + MILLISECONDS.toNanos(FLUSH_MILLIS);
      }
      write(all, false);
    }
  }

  private void write(boolean all, boolean mark) {
    if (!lockDrain()) {
      stop(TOO_SLOW);
      return;
    }
    try {
      if (!finished) {
        drain(all, mark);
      }
    } catch (IOException | RuntimeException | Error e) {
      // After a torn block nothing may follow. A failure outweighs an earlier, orderly stop.
      finished = true;
      stopped.set("");
      spool.shut();
      messages.accept(
          "stopped recording to "
              + options.file()
              + " because it cannot be written: "
              + (e instanceof IOException ? e.getMessage() : e));
    } finally {
      if (finished) {
        closeFile();
      }
      draining.unlock();
    }
  }

  private void drain(boolean all, boolean mark) throws IOException {
    if (all) {
      drain.all();
    } else {
      drain.blocks();
    }
    if (mark) {
      drain.mark();
    }
    if (drain.full()) {
      stop("it reached its limit of " + options.sizeBytes() + " bytes");
    }
    String because = stopped.get();
    if (because != null) {
      spool.shut();
      drain.all();
      drain.end(because.isEmpty() ? "" : "The recording stopped because " + because + ".");
      finished = true;
    }
  }

  private void closeFile() {
    try {
      drain.close();
    } catch (IOException e) {
      messages.accept("could not close " + options.file() + ": " + e.getMessage());
    }
  }

  /** Gives up on a disk that hangs, so that the application can close its stores and exit. */
  private boolean lockDrain() {
    boolean interrupted = Thread.interrupted();
    try {
      return draining.tryLock(patience.toNanos(), NANOSECONDS);
    } catch (InterruptedException e) {
      interrupted = true;
      return lockDrain();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
