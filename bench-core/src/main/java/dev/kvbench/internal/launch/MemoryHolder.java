package dev.kvbench.internal.launch;

import static dev.kvbench.internal.machine.Ballast.PIECE_BYTES;

import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Reading;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.process.JvmCommand;
import dev.kvbench.internal.result.Status;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Limits memory without root, by a child process that holds the rest. */
public final class MemoryHolder implements AutoCloseable {
  /** What is available is read again after so many, so that it never runs out on the way. */
  private static final int PIECES_A_STEP = 8;

  /** Below this the kernel would evict running code for minutes before it killed anything. */
  private static final long LEAST_AVAILABLE_BYTES = 64 << 20;

  private static final Duration LOOK = Duration.ofMillis(250);
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final long totalBytes;
  private final LongSupplier available;
  private @Nullable ChildProcess process;
  private int pieces;
  private boolean locked;
  private volatile boolean ranOut;

  /** Makes a holder for so much memory, of which {@code available} is free or page cache. */
  public MemoryHolder(long totalBytes, LongSupplier available) {
    this.totalBytes = totalBytes;
    this.available = available;
  }

  /**
   * Takes or gives back memory until so many bytes are available, or it holds none.
   *
   * @param progress hears which share of the memory it has, while it takes much
   * @throws JobFailure if it cannot
   */
  public void leave(long bytes, DoubleConsumer progress) {
    if (loss().isPresent()) {
      close();
    }
    while (true) {
      long spare = Math.round((double) (available.getAsLong() - bytes) / PIECE_BYTES);
      long wanted = Math.max(0, Math.min(pieces + spare, (totalBytes - bytes) / PIECE_BYTES));
      hold((int) Math.min(wanted, pieces + PIECES_A_STEP));
      if (pieces == wanted) {
        return;
      }
      progress.accept((double) pieces / (double) wanted);
    }
  }

  /** Returns whether the kernel could swap the held memory out. */
  public boolean isSwappable() {
    return process != null && !locked;
  }

  /** Returns why the memory has not been held all the time since {@link #leave}, if so. */
  public Optional<String> loss() {
    if (process == null) {
      return Optional.empty();
    }
    if (ranOut) {
      return Optional.of("the memory that was left ran out, so kvbench let go of the rest");
    }
    Reading reading = process.isAlive() ? new ProcessProbe(process.pid()).read() : null;
    if (reading == null) {
      return Optional.of("the process that held the rest of the memory died");
    }
    return isSwapped(reading, pieces)
        ? Optional.of(
            "the memory that kvbench held was swapped out; turn swap off, or raise ulimit -l")
        : Optional.empty();
  }

  /** The JVM's own pages make up for the loss of about one piece. */
  static boolean isSwapped(Reading holder, int pieces) {
    Long resident = holder.anonymousBytes();
    return resident != null && resident < pieces * PIECE_BYTES;
  }

  /** Gives all memory back. The holder can be used again. */
  @Override
  public void close() {
    if (process != null) {
      process.close();
      process = null;
      pieces = 0;
    }
  }

  /** Returns the holding process's id, while there is one. */
  Optional<Long> pid() {
    return Optional.ofNullable(process).map(ChildProcess::pid);
  }

  private void hold(int wanted) {
    if (wanted == pieces) {
      return;
    }
    if (process == null) {
      process = start();
    }
    try {
      locked &=
          process.call(
              new HoldJob(wanted), Boolean.class, PATIENCE, new ChildProcess.Listener() {});
    } catch (JobFailure e) {
      throw new JobFailure(Status.FAILED, "--memory: cannot hold the rest: " + e.reason());
    }
    pieces = wanted;
  }

  private ChildProcess start() {
    JvmCommand command = new JvmCommand();
    command.options().addAll(List.of("-Xms16m", "-Xmx32m", "-XX:TieredStopAtLevel=1"));
    ChildProcess started = ChildProcess.start(command);
    locked = true;
    ranOut = false;
    Thread guard = new Thread(() -> guard(started), "kvbench-memory-guard");
    guard.setDaemon(true);
    guard.start();
    return started;
  }

  private void guard(ChildProcess holder) {
    while (holder.isAlive()) {
      if (available.getAsLong() < LEAST_AVAILABLE_BYTES) {
        ranOut = true;
        holder.kill();
      }
      LockSupport.parkNanos(LOOK.toNanos());
    }
  }
}
