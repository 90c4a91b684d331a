package dev.kvbench.internal.scenario;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Whole values, end to end in one array. */
public final class ValueList {
  private byte[] bytes;
  private int[] starts = new int[16];
  private int count;

  /** Starts an empty list with room for so many bytes. */
  public ValueList(int capacity) {
    bytes = new byte[capacity];
  }

  /** Appends a copy of a value. */
  public void add(byte[] value) {
    int end = Math.addExact(length(), value.length);
    if (end > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(end, bytes.length + bytes.length / 2));
    }
    if (count + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
    }
    System.arraycopy(value, 0, bytes, length(), value.length);
    starts[++count] = end;
  }

  /** Returns the number of values. */
  public int count() {
    return count;
  }

  /** Returns the bytes of all values together. */
  public int length() {
    return starts[count];
  }

  /** Returns the array that holds them, which must not be changed. */
  public byte[] array() {
    return bytes;
  }

  /** Returns where a value starts in the array. */
  public int start(int index) {
    return starts[index];
  }

  /** Returns a value's size. */
  public int size(int index) {
    return starts[index + 1] - starts[index];
  }

  /** Returns a copy of a value. */
  public byte[] get(int index) {
    return Arrays.copyOfRange(bytes, starts[index], starts[index + 1]);
  }

  IntStream sizes() {
    return IntStream.range(0, count).map(this::size);
  }
}
