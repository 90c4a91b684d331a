package dev.kvbench.internal.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A job's line to the process that started it. */
public final class Link {
  static final Duration LONGEST_EXIT = Duration.ofSeconds(30);

  private static final long TICK_NANOS = Duration.ofMillis(100).toNanos();

  private final PrintStream out =
      new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private @Nullable LongSupplier watched;
  private long watchedSince;
  private volatile boolean idle = true;

  Link() {}

  /** Reports this count of completed work ten times a second, until the next pause. */
  public synchronized void watch(LongSupplier completed) {
    watch(completed, 0);
  }

  /** Does the same for work that began so long ago. */
  public synchronized void watch(LongSupplier completed, long nanosAgo) {
    watched = completed;
    watchedSince = System.nanoTime() - nanosAgo;
  }

  /** Reports the watched count now. */
  public synchronized void report() {
    if (watched != null) {
      send(Wire.PROGRESS, (System.nanoTime() - watchedSince) + " " + watched.getAsLong());
    }
  }

  /** Waits while the parent takes its readings at this point. */
  public void pause(Enum<?> point) {
    pause(point, () -> {});
  }

  /** Does the same, and runs a step between telling the parent and waiting for it. */
  public void pause(Enum<?> point, Runnable step) {
    send(Wire.PAUSE, point.name());
    step.run();
    receive();
  }

  /** Waits for the next job. */
  String nextJob() {
    String line = receive();
    idle = false;
    return line;
  }

  /** Answers a job that has ended well. */
  void succeed(String result) {
    idle = true;
    send(Wire.RESULT, result);
  }

  /** Any message but a progress report ends the watch. */
  synchronized void send(String kind, String body) {
    if (!kind.equals(Wire.PROGRESS)) {
      watched = null;
    }
    // It starts a line of its own, since an engine may have left one unfinished.
    out.writeBytes(("\n" + Wire.MARK + kind + " " + body + "\n").getBytes(UTF_8));
  }

  private String receive() {
    try {
      return inbox.take();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Ends the process as soon as its input ends, which it does however the parent dies. */
  void listen() {
    try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8))) {
      in.lines().forEach(inbox::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      if (idle) {
        exit();
      }
      Runtime.getRuntime().halt(0);
    }
  }

  /** Runs the shutdown hooks, by which a profiler writes its file, unless one of them hangs. */
  private static void exit() {
    Thread limit =
        new Thread(
            () -> {
              long end = System.nanoTime() + LONGEST_EXIT.toNanos();
              while (end - System.nanoTime() > 0) {
                LockSupport.parkNanos(TICK_NANOS);
              }
              Runtime.getRuntime().halt(1);
            });
    limit.start();
    Runtime.getRuntime().exit(0);
  }

  void tick() {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(TICK_NANOS);
      report();
    }
  }
}
