package dev.kvbench.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.Bytes;

/**
 * Reads little-endian numbers, varints and strings from an array, as both RocksDB and kvbench write
 * them. Reading past the end is a {@link BadTrace}.
 */
public final class Fields {
  private byte[] array = {};
  private int at;
  private int end;

  /** Starts on these bytes. */
  public Fields over(Bytes bytes) {
    array = bytes.array();
    at = bytes.offset();
    end = at + bytes.length();
    return this;
  }

  /** Returns whether any bytes are left. */
  public boolean more() {
    return at < end;
  }

  /** Reads one unsigned byte. */
  public int u8() {
    return array[skip(1)] & 0xff;
  }

  /** Reads a number of so many bytes, at most 8. */
  public long fixed(int bytes) {
    long number = 0;
    for (int i = 0; i < bytes; i++) {
      number |= (long) u8() << (8 * i);
    }
    return number;
  }

  /** Reads a number of up to 63 bits: 7 in each byte, lowest first. */
  public long varint() {
    long number = 0;
    for (int shift = 0; shift < 63; shift += 7) {
      int next = u8();
      number |= (long) (next & 0x7f) << shift;
      if (next < 0x80) {
        return number;
      }
    }
    throw new BadTrace("damaged: a number is too long");
  }

  /** Points {@code view} at the next so many bytes. */
  public Bytes bytes(int length, Bytes view) {
    return view.wrap(array, skip(length), length);
  }

  /** Points {@code view} at a key, which follows its length. */
  public Bytes key(Bytes view) {
    return bytes(Limits.check("the length of a key", varint(), Limits.KEY_BYTES), view);
  }

  /** Points {@code view} at any bytes that follow their length. */
  public Bytes string(Bytes view) {
    return bytes(Limits.check("a length", varint(), Limits.BLOCK_BYTES), view);
  }

  /** Reads the size of a value. */
  public int size() {
    return Limits.check("the size of a value", varint(), Limits.VALUE_BYTES);
  }

  /** Points {@code value} at the next so many bytes. */
  public Value value(int size, Value value) {
    return value.wrap(array, skip(size), size);
  }

  String text() {
    int length = Limits.check("the length of a text", varint(), Limits.KEY_BYTES);
    return new String(array, skip(length), length, UTF_8);
  }

  /** Returns the next byte and stays before it, or 0 at the end. */
  int peek() {
    return more() ? array[at] & 0xff : 0;
  }

  private int skip(int bytes) {
    if (bytes > end - at) {
      throw new BadTrace("damaged: a field runs past the end of its record");
    }
    at += bytes;
    return at - bytes;
  }
}
