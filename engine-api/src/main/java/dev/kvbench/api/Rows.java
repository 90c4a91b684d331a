package dev.kvbench.api;

import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;

/**
 * A reusable page of rows, which a {@link Cursor} fills in one call to the engine. Walk it with
 * {@link #next()}. Not thread-safe.
 */
public final class Rows {
  private final Page page = new Page();
  private final Bytes key = new Bytes();
  private final Bytes value = new Bytes();
  private int position;

  /** Makes an empty page. */
  public Rows() {}

  /** Returns the number of rows in the page. */
  public int size() {
    return page.rows();
  }

  /** Moves to the next row of the page, or returns false after the last. */
  public boolean next() {
    if (position >= page.length()) {
      return false;
    }
    byte[] packed = page.array();
    int keyLength = Packed.getInt(packed, position);
    int valueLength = Packed.getInt(packed, position + 4);
    int keyAt = position + Packed.ROW_HEADER;
    key.wrap(packed, keyAt, keyLength);
    value.wrap(packed, keyAt + keyLength, valueLength);
    position = keyAt + keyLength + valueLength;
    return true;
  }

  /** Returns the current row's key, valid until the next row or page. */
  public Bytes key() {
    return key;
  }

  /** Returns the current row's value, valid until the next row or page. */
  public Bytes value() {
    return value;
  }

  Page cleared() {
    position = 0;
    page.clear();
    return page;
  }
}
