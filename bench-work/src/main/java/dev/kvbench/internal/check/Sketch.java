package dev.kvbench.internal.check;

import dev.kvbench.internal.generate.Rng;
import java.io.Serializable;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * Sums of numbered answers, in a few kilobytes however many they are. Taking the right answers away
 * leaves nothing. If something is left, one of the wrong answers nearly always stands alone in its
 * cell, since cells take ever smaller shares of the numbers, and what it was can be read back.
 */
final class Sketch implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int LEVELS = 36;
  private static final int CELLS_A_LEVEL = 4;
  private static final int WORDS = 5;

  /**
   * An answer in few words.
   *
   * @param print a hash of all of it
   * @param first a key's base, or the id of the first row
   * @param second its operands, or the id of the last row
   * @param third the number of rows, or the id of a scan's row plus 1
   */
  record Answer(long print, long first, long second, long third) {}

  private final long[] sums = new long[LEVELS * CELLS_A_LEVEL * WORDS];

  void add(long number, long print, long first, long second, long third) {
    long weight = weight(number);
    int cell = cell(weight);
    sums[cell] += print;
    sums[cell + 1] += print * weight;
    sums[cell + 2] += first;
    sums[cell + 3] += second;
    sums[cell + 4] += third;
  }

  /** Adds another sketch's answers, and returns this one. */
  Sketch add(Sketch other) {
    Arrays.setAll(sums, i -> sums[i] + other.sums[i]);
    return this;
  }

  void subtract(long number, long print, long first, long second, long third) {
    add(number, -print, -first, -second, -third);
  }

  boolean isEmpty() {
    return Arrays.stream(sums).allMatch(sum -> sum == 0);
  }

  /** Returns whether what is left in a number's cell is the error of that number alone. */
  boolean singlesOut(long number) {
    long weight = weight(number);
    int cell = cell(weight);
    return sums[cell] != 0 && sums[cell] * weight == sums[cell + 1];
  }

  /** Returns the answer that was given to a number that is singled out, from the right one. */
  Answer given(long number, Answer right) {
    int cell = cell(weight(number));
    return new Answer(
        right.print + sums[cell],
        right.first + sums[cell + 2],
        right.second + sums[cell + 3],
        right.third + sums[cell + 4]);
  }

  /** Returns the id of a scan's row that is left alone in a cell. */
  OptionalLong strayRow() {
    return IntStream.range(0, sums.length / WORDS)
        .mapToLong(cell -> sums[cell * WORDS + 4] - 1)
        .filter(id -> id >= 0 && singlesOut(id))
        .findFirst();
  }

  private static long weight(long number) {
    return Rng.mix(number + 0x9e3779b97f4a7c15L) | 1;
  }

  private static int cell(long weight) {
    int level = Math.min(Long.numberOfLeadingZeros(weight), LEVELS - 1);
    return (level * CELLS_A_LEVEL + ((int) (weight >>> 1) & (CELLS_A_LEVEL - 1))) * WORDS;
  }
}
