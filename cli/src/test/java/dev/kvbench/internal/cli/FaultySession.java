package dev.kvbench.internal.cli;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.Page;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Misbehaves once, at the hundredth call of the kind that its fault is about. */
class FaultySession implements EngineSession {
  enum Fault {
    NONE,
    IGNORES_FSYNC,
    OPENS_ONCE,
    DROPS_A_PUT,
    IGNORES_A_DELETE,
    RETURNS_ANOTHER_VALUE,
    MISSES_A_KEY,
    SEEKS_LATE,
    ENDS_A_RANGE_EARLY,
    SKIPS_A_ROW,
    TEARS_BATCHES,
    GETS_SLOWLY,
    STALLS,
    NEVER_RESTS,
    HANGS,
    SEGFAULTS,
    IS_KILLED,
    FILLS_THE_DISK
  }

  private static final int STRIKE = 100;
  private static final long SLOW_GET_NANOS = 20_000_000;

  private final EngineSession real;
  private final Fault fault;
  private byte[] lastValue = {};
  private int calls;

  FaultySession(EngineSession real, Fault fault) {
    this.real = real;
    this.fault = fault;
  }

  private boolean strikes(Fault kind) {
    return fault == kind && ++calls == STRIKE;
  }

  @Override
  public void put(Bytes key, Bytes value) {
    try {
      failIfDue();
    } catch (IOException | ReflectiveOperationException | InterruptedException e) {
      throw new KvException("cannot write: " + e.getMessage(), e);
    }
    if (!strikes(Fault.DROPS_A_PUT)) {
      real.put(key, value);
    }
  }

  private void failIfDue() throws IOException, ReflectiveOperationException, InterruptedException {
    if (strikes(Fault.STALLS) || strikes(Fault.HANGS)) {
      Thread.sleep(fault == Fault.STALLS ? 1000 : Long.MAX_VALUE);
    } else if (strikes(Fault.SEGFAULTS)) {
      Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
      field.setAccessible(true);
      field
          .getType()
          .getMethod("putAddress", long.class, long.class)
          .invoke(field.get(null), 0L, 0L);
    } else if (strikes(Fault.IS_KILLED)) {
      new ProcessBuilder("sh", "-c", "kill -9 " + ProcessHandle.current().pid()).start().waitFor();
    } else if (strikes(Fault.FILLS_THE_DISK)) {
      Files.write(Path.of("/dev/full"), new byte[1], StandardOpenOption.WRITE);
    }
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    for (long end = System.nanoTime() + SLOW_GET_NANOS;
        fault == Fault.GETS_SLOWLY && System.nanoTime() < end; ) {
      Thread.onSpinWait();
    }
    if (!real.get(key, value) || strikes(Fault.MISSES_A_KEY)) {
      return false;
    }
    if (strikes(Fault.RETURNS_ANOTHER_VALUE)) {
      value.wrap(lastValue, 0, lastValue.length);
    }
    lastValue = value.toArray();
    return true;
  }

  @Override
  public void delete(Bytes key) {
    if (!strikes(Fault.IGNORES_A_DELETE)) {
      real.delete(key);
    }
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    real.merge(key, operand);
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    if (fault == Fault.TEARS_BATCHES) {
      real.write(packed, length / count, 1);
    } else {
      real.write(packed, length, count);
    }
  }

  @Override
  public EngineCursor cursor() {
    EngineCursor cursor = real.cursor();
    return new EngineCursor() {
      @Override
      public boolean seek(Bytes from, int limit, Page page) {
        if (strikes(Fault.SEEKS_LATE)) {
          return cursor.seek(from, 1, new Page()) && cursor.next(limit, page);
        }
        if (strikes(Fault.ENDS_A_RANGE_EARLY)) {
          cursor.seek(from, 1, page);
          return false;
        }
        if (strikes(Fault.SKIPS_A_ROW)) {
          return cursor.seek(from, 1, page) && cursor.next(1, new Page());
        }
        return cursor.seek(from, limit, page);
      }

      @Override
      public boolean next(int limit, Page page) {
        return cursor.next(limit, page);
      }

      @Override
      public void close() {
        cursor.close();
      }
    };
  }

  @Override
  public void close() {
    real.close();
  }
}
