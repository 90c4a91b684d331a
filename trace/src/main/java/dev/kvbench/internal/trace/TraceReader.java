package dev.kvbench.internal.trace;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import net.jpountz.lz4.LZ4Exception;

/** Reads kvbench's own format, a block at a time. */
public final class TraceReader {
  /** How the note begins that a trace without its end gets. */
  public static final String BREAKS_OFF = "The trace breaks off";

  private static final int MOST_STORED =
      BlockWriter.LZ4.fastCompressor().maxCompressedLength(Limits.BLOCK_BYTES);

  private final InputStream in;
  private final RecordDecoder decoder;
  private byte[] stored = {};
  private byte[] records = {};
  private long place = Layout.FILE_HEADER;
  private int number;
  private boolean torn;

  private TraceReader(InputStream in, TraceListener listener) {
    this.in = in;
    this.decoder = new RecordDecoder(listener);
  }

  /** Returns whether a file that starts with these bytes, one or more, is of this format. */
  public static boolean recognises(byte[] start) {
    int length = Math.min(start.length, Layout.MAGIC.length);
    return Arrays.equals(start, 0, length, Layout.MAGIC, 0, length);
  }

  /**
   * Tells the listener of all that a trace holds.
   *
   * @throws BadTrace if it is damaged, or not of this format or version
   */
  public static void read(InputStream in, TraceListener listener) throws IOException {
    checkHeader(in.readNBytes(Layout.FILE_HEADER));
    TraceReader reader = new TraceReader(in, listener);
    reader.blocks();
    if (!reader.decoder.notUnderstood().isEmpty()) {
      listener.note(
          reader.decoder.notUnderstood().entrySet().stream()
              .map(call -> call.getKey() + " (" + call.getValue() + ")")
              .collect(joining(", ", "These calls were not understood and are left out: ", ".")));
    }
    if (reader.torn || !reader.decoder.ended()) {
      listener.note(
          BREAKS_OFF
              + ", as when its application is killed. It is read up to its last whole"
              + " record, at byte "
              + reader.place
              + ".");
    }
  }

  private static void checkHeader(byte[] header) {
    if (!recognises(header)) {
      throw new BadTrace("byte 0: not a kvbench trace");
    }
    if (header.length < Layout.FILE_HEADER) {
      throw new BadTrace("byte " + header.length + ": cut off inside the header");
    }
    int version = ByteBuffer.wrap(header).order(LITTLE_ENDIAN).getInt(Layout.MAGIC.length);
    if (version != Layout.VERSION) {
      throw new BadTrace(
          "byte 8: format "
              + Integer.toUnsignedString(version)
              + " needs a newer kvbench; this one reads format "
              + Layout.VERSION);
    }
  }

  private void blocks() throws IOException {
    try {
      byte[] header = in.readNBytes(Layout.BLOCK_HEADER);
      while (header.length == Layout.BLOCK_HEADER && block(header)) {
        header = in.readNBytes(Layout.BLOCK_HEADER);
      }
      torn = header.length > 0;
    } catch (BadTrace e) {
      throw e.at("the block at byte " + place);
    }
  }

  /** Returns false if the file ends inside the block. */
  private boolean block(byte[] bytes) throws IOException {
    ByteBuffer header = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
    int last = bytes.length - Integer.BYTES;
    require(
        header.getInt(last) == Layout.checksum(bytes, 0, last), "its header's checksum is wrong");
    require(header.getInt() == number++, "a block is missing or out of place");
    int storedLength =
        Limits.check("its stored length", Integer.toUnsignedLong(header.getInt()), MOST_STORED);
    int length =
        Limits.check("its length", Integer.toUnsignedLong(header.getInt()), Limits.BLOCK_BYTES);
    stored = stored.length < storedLength ? new byte[storedLength] : stored;
    if (in.readNBytes(stored, 0, storedLength) < storedLength) {
      return false;
    }
    require(header.getInt() == Layout.checksum(stored, 0, storedLength), "its checksum is wrong");
    records = records.length < length ? new byte[length] : records;
    try {
      int found =
          BlockWriter.LZ4
              .safeDecompressor()
              .decompress(stored, 0, storedLength, records, 0, length);
      require(found == length, "it is shorter than its header says");
    } catch (LZ4Exception | IndexOutOfBoundsException e) {
      throw new BadTrace("damaged: it cannot be decompressed");
    }
    decoder.decode(records, length);
    place += Layout.BLOCK_HEADER + storedLength;
    return true;
  }

  private static void require(boolean sound, String otherwise) {
    if (!sound) {
      throw new BadTrace("damaged: " + otherwise);
    }
  }
}
