package dev.kvbench.api;

import dev.kvbench.api.spi.Packed;
import java.util.Arrays;

/**
 * One end of a range: a copy of a key, in memory that is reused. Empty means that the end is open.
 */
final class Bound {
  private final Bytes view = new Bytes();
  private byte[] array = new byte[32];

  static int compare(Bytes a, Bytes b) {
    return Arrays.compareUnsigned(
        a.array(),
        a.offset(),
        a.offset() + a.length(),
        b.array(),
        b.offset(),
        b.offset() + b.length());
  }

  /** Whether {@code key} lies before the exclusive upper bound {@code to}. */
  static boolean before(Bytes key, Bytes to) {
    return to.length() == 0 || compare(key, to) < 0;
  }

  Bytes view() {
    return view;
  }

  void set(Bytes key) {
    if (key.length() >= array.length) {
      array = Packed.grow(array, key.length() + 1L);
    }
    System.arraycopy(key.array(), key.offset(), array, 0, key.length());
    view.wrap(array, 0, key.length());
  }

  /** Becomes the least key above all that start with {@code prefix}, or empty if there is none. */
  void setPast(Bytes prefix) {
    set(prefix);
    int length = view.length();
    while (length > 0 && array[length - 1] == (byte) 0xff) {
      length--;
    }
    if (length > 0) {
      array[length - 1]++;
    }
    view.wrap(array, 0, length);
  }

  /** Becomes the least key above {@code key} that the engine takes, or empty if there is none. */
  void setAfter(Bytes key, int maxKeyBytes) {
    if (key.length() >= maxKeyBytes) {
      setPast(key);
    } else {
      set(key);
      array[view.length()] = 0;
      view.wrap(array, 0, view.length() + 1);
    }
  }
}
