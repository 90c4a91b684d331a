package dev.kvbench.api;

import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The reusable answer to a {@linkplain Session#multiGet multi-get}. Not thread-safe. */
public final class Values {
  private final Page page = new Page();
  private int[] starts = {};
  private int size;

  /** Makes an empty answer. */
  public Values() {}

  /** Returns the number of keys that were asked for. */
  public int size() {
    return size;
  }

  /**
   * Returns whether the key at {@code index} is present, and if so points {@code value} at its
   * bytes, which stay valid until this answer is filled again.
   */
  public boolean get(int index, Bytes value) {
    int at = starts[Objects.checkIndex(index, size)];
    int length = Packed.getInt(page.array(), at);
    if (length == Packed.ABSENT) {
      return false;
    }
    value.wrap(page.array(), at + Packed.ITEM_HEADER, length);
    return true;
  }

  List<byte @Nullable []> toList() {
    List<byte @Nullable []> copies = new ArrayList<>(size);
    Bytes value = new Bytes();
    for (int i = 0; i < size; i++) {
      copies.add(get(i, value) ? value.toArray() : null);
    }
    return copies;
  }

  Page cleared() {
    size = 0;
    page.clear();
    return page;
  }

  /** Finds the values in the page that the engine has filled. */
  void index(int keys) {
    if (page.rows() != keys) {
      throw new KvException("the engine gave " + page.rows() + " answers for " + keys + " keys");
    }
    if (starts.length < keys) {
      starts = new int[Math.max(keys, 2 * starts.length)];
    }
    int at = 0;
    for (int i = 0; i < keys; i++) {
      starts[i] = at;
      at += Packed.ITEM_HEADER + Math.max(Packed.getInt(page.array(), at), 0);
    }
    size = keys;
  }
}
