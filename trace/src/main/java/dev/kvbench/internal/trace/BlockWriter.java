package dev.kvbench.internal.trace;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Factory;

/** Writes the file's header, then records as compressed blocks, each in one write. */
final class BlockWriter {
  /** The safe instance loads no native code and uses no {@code Unsafe}, of which Java warns. */
  static final LZ4Factory LZ4 = LZ4Factory.safeInstance();

  private final LZ4Compressor compressor = LZ4.fastCompressor();
  private final byte[] usual = new byte[2 * Layout.BLOCK_TARGET];
  private final OutputStream out;
  private int number;
  private long written = Layout.FILE_HEADER;

  BlockWriter(OutputStream out) throws IOException {
    this.out = out;
    ByteBuffer header = ByteBuffer.allocate(Layout.FILE_HEADER).order(LITTLE_ENDIAN);
    out.write(header.put(Layout.MAGIC).putInt(Layout.VERSION).array());
  }

  /** Writes a block, or returns false if the file would then be longer than {@code mostBytes}. */
  boolean write(Records records, long mostBytes) throws IOException {
    int length = Limits.check("the length of a call", records.length(), Limits.BLOCK_BYTES);
    int room = Layout.BLOCK_HEADER + compressor.maxCompressedLength(length);
    byte[] block = room <= usual.length ? usual : new byte[room];
    int stored = compressor.compress(records.array(), 0, length, block, Layout.BLOCK_HEADER);
    if (written + Layout.BLOCK_HEADER + stored > mostBytes) {
      return false;
    }
    ByteBuffer header = ByteBuffer.wrap(block).order(LITTLE_ENDIAN);
    header.putInt(number++).putInt(stored).putInt(length);
    header.putInt(Layout.checksum(block, Layout.BLOCK_HEADER, stored));
    header.putInt(Layout.checksum(block, 0, header.position()));
    out.write(block, 0, Layout.BLOCK_HEADER + stored);
    written += Layout.BLOCK_HEADER + stored;
    return true;
  }
}
