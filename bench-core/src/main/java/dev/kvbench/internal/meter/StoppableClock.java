package dev.kvbench.internal.meter;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.LockSupport;

/**
 * A clock that leaves out the time in which its process is stopped, and never goes back. Its state
 * is in a mapped file, so that another process can set it going just before the first goes on.
 */
public final class StoppableClock extends Clock {
  private static final VarHandle LONGS =
      MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());

  /** The place of the time left out so far, or of {@link #STANDING}. */
  private static final int LEFT_OUT = 0;

  /** The place of the time that it showed when it last stopped. */
  private static final int STOOD = Long.BYTES;

  private static final long STANDING = Long.MIN_VALUE;

  /** More than another core's reading can be ahead. */
  private static final long SKEW_NANOS = 1000;

  private static final long POLL_NANOS = 100_000;

  private final ByteBuffer state;

  private StoppableClock(ByteBuffer state) {
    this.state = state;
  }

  /** Makes one that runs, in a new file. */
  public static StoppableClock create(Path file) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.write(file, new byte[2 * Long.BYTES]);
    return open(file);
  }

  /** Returns the one in a file. */
  public static StoppableClock open(Path file) throws IOException {
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      return new StoppableClock(channel.map(FileChannel.MapMode.READ_WRITE, 0, 2 * Long.BYTES));
    }
  }

  /** Waits while it stands. */
  @Override
  public long nanos() {
    while (true) {
      long leftOut = get(LEFT_OUT);
      long now = System.nanoTime();
      if (leftOut == STANDING) {
        LockSupport.parkNanos(POLL_NANOS);
      } else if (leftOut == get(LEFT_OUT)) {
        return now - leftOut;
      }
    }
  }

  /** Makes it stand, which it must not do already. */
  public void stop() {
    long leftOut = get(LEFT_OUT);
    LONGS.setVolatile(state, LEFT_OUT, STANDING);
    LONGS.setVolatile(state, STOOD, System.nanoTime() - leftOut + SKEW_NANOS);
  }

  /** Sets it going from where it stood, if it stands. */
  public void resume() {
    if (get(LEFT_OUT) == STANDING) {
      LONGS.setVolatile(state, LEFT_OUT, System.nanoTime() - get(STOOD));
    }
  }

  private long get(int place) {
    return (long) LONGS.getVolatile(state, place);
  }
}
