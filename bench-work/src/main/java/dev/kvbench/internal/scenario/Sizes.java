package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;
import java.io.Serializable;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A size or a range's length: {@code 100}, {@code 50..150} (uniform), {@code zipfian:1..100} (the
 * least is the most frequent) or {@code pareto:SHAPE:SCALE:10..1023}. Both ends are included. Any
 * other shape is made of {@linkplain Band bands}.
 */
public record Sizes(int min, int max, boolean zipfian, @Nullable Pareto pareto, List<Band> bands)
    implements Serializable {
  private enum Shape {
    UNIFORM,
    ZIPFIAN,
    PARETO
  }

  /** Makes a uniform or a Zipf distribution. */
  public Sizes(int min, int max, boolean zipfian) {
    this(min, max, zipfian, null, List.of());
  }

  /** Returns the one size. */
  public static Sizes of(int size) {
    return new Sizes(size, size, false);
  }

  /** Returns the sizes of bands whose shares add up to 1. */
  public static Sizes of(List<Band> bands) {
    int min = bands.stream().mapToInt(Band::min).min().orElseThrow();
    int max = bands.stream().mapToInt(Band::max).max().orElseThrow();
    return new Sizes(
        min, max, false, null, bands.size() == 1 || min == max ? List.of() : List.copyOf(bands));
  }

  static Sizes parse(String what, String text, ToLongFunction<String> number) {
    if (text.contains("%")) {
      return of(Band.parse(what, text, number));
    }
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
    return min == max ? of(min) : new Sizes(min, max, shape == Shape.ZIPFIAN, pareto, List.of());
  }

  /** Returns whether there is only one size. */
  public boolean isFixed() {
    return min == max;
  }

  /** Returns the same kind of distribution with no size above a limit. */
  public Sizes atMost(int limit) {
    return new Sizes(
        Math.min(min, limit),
        Math.min(max, limit),
        zipfian,
        pareto,
        bands.stream()
            .map(
                band ->
                    new Band(
                        band.share(), Math.min(band.min(), limit), Math.min(band.max(), limit)))
            .toList());
  }

  /** Returns the mean, which is approximate unless the distribution is uniform. */
  public double mean() {
    if (!bands.isEmpty()) {
      return bands.stream()
          .mapToDouble(band -> band.share() * (band.min() + (double) band.max()) / 2)
          .sum();
    }
    if (pareto != null) {
      return pareto.mean(min, max);
    }
    double count = max - min + 1.0;
    return zipfian ? min - 1 + count / (Math.log(count) + 0.58) : (min + (double) max) / 2;
  }

  @Override
  public String toString() {
    if (!bands.isEmpty()) {
      return bands.stream().map(Band::toString).collect(Collectors.joining(" + "));
    }
    String shape = pareto != null ? pareto + ":" : zipfian ? "zipfian:" : "";
    return isFixed() ? Integer.toString(min) : shape + min + ".." + max;
  }
}
