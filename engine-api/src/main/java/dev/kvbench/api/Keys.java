package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.spi.Page;
import java.util.List;

/**
 * The keys of a {@linkplain Session#multiGet multi-get}, in any order and with any repeats. It
 * copies what it is given and can be {@linkplain #clear() reused}. Not thread-safe.
 */
public final class Keys {
  private final Page packed = new Page();
  private int longest;

  /** Makes an empty list. */
  public Keys() {}

  static Keys of(List<byte[]> keys) {
    Keys all = new Keys();
    requireNonNull(keys, "the keys are null").forEach(all::add);
    return all;
  }

  /** Adds a key. */
  public Keys add(byte[] key) {
    return add(Arguments.view(key, "key"));
  }

  /** Adds a key without allocating, once the list has grown to its working size. */
  public Keys add(Bytes key) {
    Arguments.checkKey(key);
    packed.addItem(key);
    longest = Math.max(longest, key.length());
    return this;
  }

  /** Returns the number of keys. */
  public int size() {
    return packed.rows();
  }

  /** Forgets the keys and keeps the memory. */
  public void clear() {
    packed.clear();
    longest = 0;
  }

  Page packed() {
    return packed;
  }

  int longest() {
    return longest;
  }
}
