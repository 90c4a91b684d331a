package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;
import java.util.HashMap;
import java.util.Map;

/**
 * Rewrites blocks with sizes and compressibility in place of values. Engines compress neighbouring
 * values together, so a value gets the ratio of its space's latest values, and not its own.
 */
final class SizesOnly extends Records {
  private static final int WINDOW_BYTES = 16 << 10;

  private final Map<Integer, Window> windows = new HashMap<>();
  private final RecordDecoder rewriting = new RecordDecoder(this);
  private final RecordDecoder sampling =
      new RecordDecoder(
          new TraceListener() {
            @Override
            public void row(int space, Bytes key, Value value) {
              sample(space, value);
            }

            @Override
            public void event(Event event) {
              if (event.kind == Kind.PUT || event.kind == Kind.MERGE) {
                sample(event.space, event.value);
              }
            }
          });

  SizesOnly() {
    super(Layout.BLOCK_TARGET);
  }

  /** Returns the block without its values, valid until the next call. */
  Records of(Records block) {
    clear();
    sampling.decode(block.array(), block.length());
    rewriting.decode(block.array(), block.length());
    return this;
  }

  @Override
  Records value(int space, Value value) {
    Window window = windows.get(space);
    return sized(value.size(), window == null ? Value.UNKNOWN_PERCENT : window.percent());
  }

  private void sample(int space, Value value) {
    if (value.hasBytes() && value.size() > 0) {
      windows.computeIfAbsent(space, unused -> new Window()).add(value.bytes());
    }
  }

  private static final class Window {
    private final byte[] ring = new byte[WINDOW_BYTES];
    private long added;
    private int percent = Value.UNKNOWN_PERCENT;

    void add(Bytes value) {
      int length = Math.min(value.length(), ring.length);
      int at = (int) (added % ring.length);
      int first = Math.min(length, ring.length - at);
      System.arraycopy(value.array(), value.offset(), ring, at, first);
      System.arraycopy(value.array(), value.offset() + first, ring, 0, length - first);
      added += length;
      percent = Value.UNKNOWN_PERCENT;
    }

    int percent() {
      if (percent == Value.UNKNOWN_PERCENT) {
        int length = (int) Math.min(added, ring.length);
        int compressed = BlockWriter.LZ4.fastCompressor().compress(ring, 0, length).length;
        percent = Math.min(100, Math.round(100f * compressed / length));
      }
      return percent;
    }
  }
}
