package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;
import java.io.Serializable;
import java.util.function.ToLongFunction;

/**
 * A value size or range length: {@code 100}, {@code 50..150} (uniform) or {@code zipfian:1..100}
 * (the least is the most frequent). Both ends are included.
 */
public record Sizes(int min, int max, boolean zipfian) implements Serializable {
  private enum Shape {
    UNIFORM,
    ZIPFIAN
  }

  /** Returns the one size. */
  public static Sizes of(int size) {
    return new Sizes(size, size, false);
  }

  static Sizes parse(String what, String text, ToLongFunction<String> number) {
    int colon = text.indexOf(':');
    boolean zipfian =
        colon >= 0
            && Names.parse(what + " distribution", Shape.class, text.substring(0, colon))
                == Shape.ZIPFIAN;
    String[] ends = text.substring(colon + 1).split("\\.\\.", 2);
    int min = (int) number.applyAsLong(ends[0]);
    int max = (int) number.applyAsLong(ends[ends.length - 1]);
    if (min > max) {
      throw new IllegalArgumentException(
          what + " must run from small to large, not " + Names.quote(text));
    }
    return new Sizes(min, max, zipfian && min < max);
  }

  /** Returns whether there is only one size. */
  public boolean isFixed() {
    return min == max;
  }

  /** Returns the mean, which for a Zipf distribution is approximate. */
  public double mean() {
    double count = max - min + 1.0;
    return zipfian ? min - 1 + count / (Math.log(count) + 0.58) : (min + (double) max) / 2;
  }

  @Override
  public String toString() {
    return isFixed() ? Integer.toString(min) : (zipfian ? "zipfian:" : "") + min + ".." + max;
  }
}
