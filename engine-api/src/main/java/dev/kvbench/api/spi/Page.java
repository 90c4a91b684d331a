package dev.kvbench.api.spi;

import dev.kvbench.api.Bytes;

/**
 * Where an engine puts the rows or a multi-get's answers that it reads, in the layout of {@link
 * Packed}.
 */
public final class Page {
  /** An engine may end a page once it holds this many bytes, which keeps it in the CPU's cache. */
  public static final int TARGET_BYTES = 64 << 10;

  private byte[] array = new byte[256];
  private int length;
  private int rows;

  /** Makes an empty page. */
  public Page() {}

  /** Appends a copy of one row. */
  public void add(Bytes key, Bytes value) {
    int keyAt = length + Packed.ROW_HEADER;
    array = Packed.grow(array, (long) keyAt + key.length() + value.length());
    Packed.putInt(array, length, key.length());
    Packed.putInt(array, length + 4, value.length());
    System.arraycopy(key.array(), key.offset(), array, keyAt, key.length());
    System.arraycopy(value.array(), value.offset(), array, keyAt + key.length(), value.length());
    advance(1, Packed.ROW_HEADER + key.length() + value.length());
  }

  /** Appends a copy of one item, which counts as a row. */
  public void addItem(Bytes item) {
    int at = length + Packed.ITEM_HEADER;
    if ((long) at + item.length() > array.length) {
      array = Packed.grow(array, (long) at + item.length());
    }
    Packed.putInt(array, length, item.length());
    System.arraycopy(item.array(), item.offset(), array, at, item.length());
    advance(1, Packed.ITEM_HEADER + item.length());
  }

  /** Appends the answer for an absent key, which counts as a row. */
  public void addAbsent() {
    Packed.putInt(reserve(Packed.ITEM_HEADER), length, Packed.ABSENT);
    advance(1, Packed.ITEM_HEADER);
  }

  /** Returns the array, with room for {@code bytes} more at {@link #length()}. */
  public byte[] reserve(int bytes) {
    array = Packed.grow(array, (long) length + bytes);
    return array;
  }

  /** Takes in packed rows that were written into the {@linkplain #reserve reserved} room. */
  public void advance(int addedRows, int addedBytes) {
    rows += addedRows;
    length += addedBytes;
  }

  /** Forgets the rows and keeps the memory. */
  public void clear() {
    length = 0;
    rows = 0;
  }

  /** Returns the packed rows. */
  public byte[] array() {
    return array;
  }

  /** Returns the number of bytes in use. */
  public int length() {
    return length;
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }
}
