package dev.kvbench.api;

import dev.kvbench.api.spi.Packed;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes that a store applies in order and atomically. A batch copies what it is given, belongs to
 * no store and can be {@linkplain #clear() reused}. Not thread-safe.
 */
public final class Batch {
  private byte[] packed = new byte[256];
  private int packedLength;
  private int size;
  private int longestKey;
  private int longestValue;

  /** Makes an empty batch. */
  public Batch() {}

  /** Adds a put. */
  public Batch put(byte[] key, byte[] value) {
    return put(Arguments.view(key, "key"), Arguments.view(value, "value"));
  }

  /** Adds a put without allocating, once the batch has grown to its working size. */
  public Batch put(Bytes key, Bytes value) {
    return add(Packed.PUT, key, Objects.requireNonNull(value, "the value is null"));
  }

  /** Adds a delete. */
  public Batch delete(byte[] key) {
    return delete(Arguments.view(key, "key"));
  }

  /** Adds a delete without allocating. */
  public Batch delete(Bytes key) {
    return add(Packed.DELETE, key, null);
  }

  /** Adds a {@linkplain KvStore#merge merge}. */
  public Batch merge(byte[] key, byte[] operand) {
    return merge(Arguments.view(key, "key"), Arguments.view(operand, "operand"));
  }

  /** Adds a merge without allocating. */
  public Batch merge(Bytes key, Bytes operand) {
    return add(Packed.MERGE, key, Objects.requireNonNull(operand, "the operand is null"));
  }

  /** Returns the number of writes. */
  public int size() {
    return size;
  }

  /** Forgets the writes and keeps the memory. */
  public void clear() {
    packedLength = 0;
    size = 0;
    longestKey = 0;
    longestValue = 0;
  }

  byte[] packed() {
    return packed;
  }

  int packedLength() {
    return packedLength;
  }

  int longestKey() {
    return longestKey;
  }

  int longestValue() {
    return longestValue;
  }

  private Batch add(byte kind, Bytes key, @Nullable Bytes value) {
    Arguments.checkKey(key);
    int keyLength = key.length();
    int valueLength = value == null ? 0 : value.length();
    int at = packedLength;
    int keyAt = at + Packed.WRITE_HEADER;
    long end = (long) keyAt + keyLength + valueLength;
    if (end > packed.length) {
      packed = Packed.grow(packed, end);
    }
    byte[] array = packed;
    array[at] = kind;
    Packed.putInt(array, at + 1, keyLength);
    Packed.putInt(array, at + 5, valueLength);
    System.arraycopy(key.array(), key.offset(), array, keyAt, keyLength);
    if (value != null) {
      System.arraycopy(value.array(), value.offset(), array, keyAt + keyLength, valueLength);
    }
    packedLength = (int) end;
    size++;
    longestKey = Math.max(longestKey, keyLength);
    longestValue = Math.max(longestValue, valueLength);
    return this;
  }
}
