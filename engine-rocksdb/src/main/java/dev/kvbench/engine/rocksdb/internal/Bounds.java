package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.Bytes;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.rocksdb.DirectSlice;
import org.rocksdb.ReadOptions;
import org.rocksdb.Snapshot;

/**
 * The two bounds of a range, in native memory. An iterator keeps only their address and looks again
 * at each seek, so one iterator serves range after range.
 */
final class Bounds {
  /** The most bytes that a bound has unless a longer one was needed. */
  static final int USUAL_ROOM = 256;

  /** What an iterator is made for, which cannot change afterwards. */
  enum Kind {
    /** No upper bound can stand for an open end, since some key may lie above it. */
    OPEN_ENDED,
    CLOSED,
    /** A closed range whose seeks may use the prefix filters, where RocksDB finds that safe. */
    FILTERED
  }

  private final ByteBuffer lowerBytes;
  private final ByteBuffer upperBytes;
  private final DirectSlice lower;
  private final DirectSlice upper;

  Bounds(int room) {
    lowerBytes = ByteBuffer.allocateDirect(room);
    upperBytes = ByteBuffer.allocateDirect(room);
    lower = new DirectSlice(lowerBytes, 0);
    upper = new DirectSlice(upperBytes, 0);
  }

  static Kind kind(Bytes to, boolean prefixFilters) {
    if (to.length() == 0) {
      return Kind.OPEN_ENDED;
    }
    // Below a bound that ends in a zero, RocksDB's filters can hide keys shorter than the prefix.
    return prefixFilters && to.array()[to.offset() + to.length() - 1] != 0
        ? Kind.FILTERED
        : Kind.CLOSED;
  }

  int room() {
    return lowerBytes.capacity();
  }

  void set(Bytes from, Bytes to) {
    lowerBytes.put(0, from.array(), from.offset(), from.length());
    upperBytes.put(0, to.array(), to.offset(), to.length());
    lower.setLength(from.length());
    upper.setLength(to.length());
  }

  /** Returns new options for an iterator, for the caller to close. */
  ReadOptions options(Kind kind, @Nullable Snapshot snapshot) {
    ReadOptions options = new ReadOptions().setSnapshot(snapshot).setIterateLowerBound(lower);
    if (kind != Kind.OPEN_ENDED) {
      options.setIterateUpperBound(upper);
    }
    return kind == Kind.FILTERED
        ? options.setAutoPrefixMode(true)
        : options.setTotalOrderSeek(true);
  }

  void close() {
    lower.close();
    upper.close();
  }
}
