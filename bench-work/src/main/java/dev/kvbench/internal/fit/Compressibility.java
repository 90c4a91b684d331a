package dev.kvbench.internal.fit;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.trace.Value;
import java.nio.ByteBuffer;
import java.util.OptionalDouble;
import net.jpountz.lz4.LZ4Factory;

/** How well values compress with LZ4, the engines' default, in blocks from all over a trace. */
final class Compressibility {
  private static final int BLOCK_BYTES = 8 << 10;

  /** So many blocks are taken each time that the trace's bytes grow by a factor of e. */
  private static final int DENSITY = 200;

  private final ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);
  private long seen;
  private long blockStart;
  private long resumeAt;
  private double bytes;
  private double compressed;

  void add(Value value) {
    if (value.hasBytes()) {
      sample(value.bytes());
    } else if (value.compressedPercent() != Value.UNKNOWN_PERCENT) {
      bytes += value.size();
      compressed += value.size() * (value.compressedPercent() / 100.0);
    }
  }

  private void sample(Bytes value) {
    seen += value.length();
    if (seen > resumeAt) {
      block.put(value.array(), value.offset(), Math.min(value.length(), block.remaining()));
      if (!block.hasRemaining()) {
        endBlock();
      }
    }
  }

  /** A block stands for the bytes that were skipped before it. */
  private void endBlock() {
    byte[] packed =
        LZ4Factory.safeInstance().fastCompressor().compress(block.array(), 0, block.position());
    bytes += (double) (seen - blockStart);
    compressed += (double) (seen - blockStart) * packed.length / block.position();
    blockStart = seen;
    resumeAt = seen + seen / DENSITY;
    block.clear();
  }

  /** Returns the share of their size that the values take, if the trace tells. */
  OptionalDouble share() {
    if (bytes == 0 && block.position() > 0) {
      endBlock();
    }
    return bytes == 0 ? OptionalDouble.empty() : OptionalDouble.of(compressed / bytes);
  }
}
