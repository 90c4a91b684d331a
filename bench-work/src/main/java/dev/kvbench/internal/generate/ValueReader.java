package dev.kvbench.internal.generate;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.ValueKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads one thread's answers back into the writes that made them, and looks at every byte. */
public final class ValueReader {
  private final ValuePool pool;
  private final Versions versions;
  private final ValueFormat format;
  private final Pieces pieces;
  private final byte[] source;
  private final int plainBytes;
  private final @Nullable ValueMaker counters;

  /** By thread, the last operand so far in the value that is being read. */
  private final long[] lastOperands;

  ValueReader(ValuePool pool, Versions versions, int mergingThreads) {
    this.pool = pool;
    this.versions = versions;
    this.format = new ValueFormat(pool, versions);
    SampleFormat sample = pool.sampleFormat(versions);
    this.pieces = sample == null ? format : sample;
    this.source = pool.bytes();
    this.plainBytes = format.plainBytes();
    this.counters =
        pool.data().values() == ValueKind.COUNTER ? new ValueMaker(pool, versions) : null;
    this.lastOperands = new long[mergingThreads];
  }

  /** Fills {@code content}, or returns false if no writes of this key give these bytes. */
  public boolean read(Bytes value, long id, Content content) {
    if (value.length() != plainBytes || plainBytes == 0) {
      return counters == null
          ? readPieces(value, id, content)
          : readCounters(value, counters, content);
    }
    byte[] array = value.array();
    int at = value.offset();
    long version = ValueFormat.markOf(Words.get(array, at), format.origin(id));
    if (versions.code(version) == versions.operandCode()) {
      return readPieces(value, id, content);
    }
    content.set(version, 0);
    int from = format.start(id, version);
    return version >>> Versions.BITS == 0
        && (pool.isComputable() ? pool.equalsComputed(array, at, from) : isPlain(array, at, from));
  }

  /** Returns the base that {@link #read} finds after a put of this version. */
  public long mark(long id, long version) {
    if (plainBytes > 0 || version < 0) {
      return version;
    }
    int size = size(id, version);
    return size == 0 ? Versions.EMPTY : pieces.mark(version, size);
  }

  /** Returns what an operand of this version adds to {@link Content#operands()}. */
  public long summand(long id, long version) {
    return Content.summand(counters == null ? mark(id, version) : 0);
  }

  /** Returns whether a mark is a whole version. */
  public boolean isWhole(long id, long mark) {
    return mark >= 0 && pieces.holdsWholeVersion(size(id, mark));
  }

  /** Says what a key holds. */
  public String describe(long id, Content content) {
    String base = versions.describe(content.base(), isWhole(id, content.base()));
    if (content.merges() == 0) {
      return base;
    }
    String merges = content.merges() + (content.merges() == 1 ? " merge" : " merges");
    return content.base() < 0 ? merges : base + " with " + merges;
  }

  private int size(long id, long version) {
    return pieces.sizeOf(id, format.origin(id), version);
  }

  private boolean isPlain(byte[] array, int at, int from) {
    return Arrays.equals(
        array,
        at + ValuePool.STAMP,
        at + plainBytes,
        source,
        from + ValuePool.STAMP,
        from + plainBytes);
  }

  private boolean readPieces(Bytes value, long id, Content content) {
    byte[] array = value.array();
    int end = value.offset() + value.length();
    long origin = format.origin(id);
    long base = Versions.EMPTY;
    long operands = 0;
    int stage = 0;
    for (int at = value.offset(); at < end; ) {
      int size = pieces.sizeAt(array, at, id, origin);
      long mark = size == 0 || size > end - at ? -1 : pieces.read(array, at, size, id, origin);
      if (mark < 0) {
        return false;
      }
      if (versions.code(mark) == versions.operandCode()) {
        operands += Content.summand(mark);
        stage = pieces.holdsWholeVersion(size) ? follow(stage, mark) : stage;
      } else if (at == value.offset()) {
        base = mark;
      } else {
        return false;
      }
      if (stage < 0) {
        return false;
      }
      at += size;
    }
    content.set(base, operands);
    return true;
  }

  /** Returns an operand's stage, or -1 if it stands after one that was merged later. */
  private int follow(int stageBefore, long operand) {
    int stage = versions.operandStage(operand);
    int thread = versions.operandThread(operand);
    if (stage != stageBefore) {
      Arrays.fill(lastOperands, -1);
    }
    if (stage < stageBefore
        || thread < 0
        || thread >= lastOperands.length
        || operand <= lastOperands[thread]) {
      return -1;
    }
    lastOperands[thread] = operand;
    return stage;
  }

  private static boolean readCounters(Bytes value, ValueMaker counters, Content content) {
    int end = value.offset() + value.length();
    long merges = 0;
    for (int at = value.offset(); at < end; merges++) {
      Bytes operand = counters.counter(merges);
      int size = operand.length();
      if (!Arrays.equals(value.array(), at, Math.min(end, at + size), operand.array(), 0, size)) {
        return false;
      }
      at += size;
    }
    content.set(Versions.EMPTY, merges * Content.summand(0));
    return true;
  }
}
