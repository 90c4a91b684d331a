package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;
import java.io.Serializable;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A size or a range's length: {@code 100}, {@code 50..150} (uniform), {@code zipfian:1..100} (the
 * least is the most frequent) or {@code pareto:SHAPE:SCALE:10..1023}. Both ends are included.
 */
public record Sizes(int min, int max, boolean zipfian, @Nullable Pareto pareto)
    implements Serializable {
  private enum Shape {
    UNIFORM,
    ZIPFIAN,
    PARETO
  }

  /** Makes a uniform or a Zipf distribution. */
  public Sizes(int min, int max, boolean zipfian) {
    this(min, max, zipfian, null);
  }

  /** Returns the one size. */
  public static Sizes of(int size) {
    return new Sizes(size, size, false);
  }

  static Sizes parse(String what, String text, ToLongFunction<String> number) {
    String[] fields = text.split(":", -1);
    Shape shape =
        fields.length == 1
            ? Shape.UNIFORM
            : Names.parse(what + " distribution", Shape.class, fields[0]);
    boolean dashed = fields[fields.length - 1].matches("[^eE]*\\w\\s*-\\s*\\d.*");
    if (dashed || (shape == Shape.PARETO ? fields.length != 4 : fields.length > 2)) {
      throw new IllegalArgumentException(
          what
              + " is written like 100, 50..150, zipfian:1..100 or pareto:SHAPE:SCALE:10..1000, not "
              + Names.quote(text));
    }
    Pareto pareto = shape == Shape.PARETO ? Pareto.parse(what, fields[1], fields[2]) : null;
    String[] ends = fields[fields.length - 1].split("\\.\\.", 2);
    int min = (int) number.applyAsLong(ends[0]);
    int max = (int) number.applyAsLong(ends[ends.length - 1]);
    if (min > max) {
      throw new IllegalArgumentException(
          what + " must run from small to large, not " + Names.quote(text));
    }
    return min == max ? of(min) : new Sizes(min, max, shape == Shape.ZIPFIAN, pareto);
  }

  /** Returns whether there is only one size. */
  public boolean isFixed() {
    return min == max;
  }

  /** Returns the same kind of distribution with no size above a limit. */
  public Sizes atMost(int limit) {
    return new Sizes(Math.min(min, limit), Math.min(max, limit), zipfian, pareto);
  }

  /** Returns the mean, which is approximate unless the distribution is uniform. */
  public double mean() {
    if (pareto != null) {
      return pareto.mean(min, max);
    }
    double count = max - min + 1.0;
    return zipfian ? min - 1 + count / (Math.log(count) + 0.58) : (min + (double) max) / 2;
  }

  @Override
  public String toString() {
    String shape = pareto != null ? pareto + ":" : zipfian ? "zipfian:" : "";
    return isFixed() ? Integer.toString(min) : shape + min + ".." + max;
  }
}
