package dev.kvbench.internal.process;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Reading;
import dev.kvbench.internal.result.Status;
import java.time.Duration;

/** Tells a hung job from a slow one. A long compaction completes nothing, but it uses the disk. */
final class Watchdog {
  private static final int LOOKS_PER_TIMEOUT = 4;

  private final long pid;
  private final Duration timeout;
  private long completed = -1;
  private long diskBytes;
  private long lastSignNanos = System.nanoTime();
  private long lastLookNanos = lastSignNanos;

  Watchdog(long pid, Duration timeout) {
    this.pid = pid;
    this.timeout = timeout;
  }

  void completed(long count) {
    if (count != completed) {
      completed = count;
      reset();
    }
  }

  void reset() {
    lastSignNanos = System.nanoTime();
    lastLookNanos = lastSignNanos;
  }

  void check() {
    long now = System.nanoTime();
    if (now - lastLookNanos < timeout.toNanos() / LOOKS_PER_TIMEOUT) {
      return;
    }
    lastLookNanos = now;
    Reading reading = new ProcessProbe(pid).read();
    long bytes = reading == null ? diskBytes : reading.diskBytes();
    if (bytes != diskBytes) {
      diskBytes = bytes;
      reset();
    } else if (now - lastSignNanos >= timeout.toNanos()) {
      throw new JobFailure(
          Status.TIMEOUT,
          "no progress for " + Quantities.plain((double) timeout.toMillis() / 1000) + " s");
    }
  }
}
