package dev.kvbench.internal.process;

import java.time.Duration;

/** A child whose signs of life, and whose parent's clock, a test sets. */
final class FakeChild implements Vitals {
  long nanos = 12345;
  long diskBytes;
  long storeBytes;
  boolean stopped;

  long now() {
    return nanos;
  }

  void pass(Duration time) {
    nanos += time.toNanos();
  }

  @Override
  public long diskBytes() {
    return diskBytes;
  }

  @Override
  public long storeBytes() {
    return storeBytes;
  }

  @Override
  public boolean isStopped() {
    return stopped;
  }
}
