package dev.kvbench.internal.formats;

import com.github.luben.zstd.ZstdInputStream;
import dev.kvbench.internal.trace.BadTrace;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.zip.GZIPInputStream;

/** The bytes of a file, out of gzip or zstd if need be. It knows how far it has been read. */
final class Content extends InputStream {
  private static final int BUFFER_BYTES = 64 << 10;

  private final BufferedInputStream in;
  private final String packing;
  private long position;
  private int lastByte;

  Content(InputStream file) throws IOException {
    BufferedInputStream raw = new BufferedInputStream(file, BUFFER_BYTES);
    raw.mark(4);
    String magic = HexFormat.of().formatHex(raw.readNBytes(4));
    raw.reset();
    // The second form of zstd is the skippable frame with which pzstd starts.
    packing = magic.startsWith("1f8b") ? "gzip" : magic.matches("28b52ffd|5.2a4d18") ? "zstd" : "";
    try {
      in =
          switch (packing) {
            case "gzip" ->
                new BufferedInputStream(new GZIPInputStream(raw, BUFFER_BYTES), BUFFER_BYTES);
            case "zstd" -> new BufferedInputStream(new ZstdInputStream(raw), BUFFER_BYTES);
            default -> raw;
          };
    } catch (IOException e) {
      throw explain(e);
    }
  }

  /** Returns the first bytes, by which the format is told, and leaves them to be read. */
  byte[] start() {
    try {
      in.mark(BUFFER_BYTES);
      byte[] start = in.readNBytes(BUFFER_BYTES);
      in.reset();
      return start;
    } catch (IOException e) {
      throw explain(e);
    }
  }

  long position() {
    return position;
  }

  /** Returns whether the last byte that was read ends a line. UTF-16 may have a zero there. */
  boolean endsLine() {
    return lastByte == '\n' || lastByte == '\r' || lastByte == 0;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] array, int offset, int length) {
    try {
      int count = in.read(array, offset, length);
      if (count > 0) {
        position += count;
        lastByte = array[offset + count - 1];
      }
      return count;
    } catch (IOException e) {
      throw explain(e);
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private BadTrace explain(IOException e) {
    if (packing.isEmpty()) {
      return new BadTrace("byte " + position + ": cannot be read: " + e.getMessage());
    }
    boolean cut = e instanceof EOFException || String.valueOf(e.getMessage()).contains("Truncated");
    return new BadTrace(
        "after %d bytes of its content: the %s data is %s"
            .formatted(position, packing, cut ? "cut off" : "damaged (" + e.getMessage() + ")"));
  }
}
