package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;

/**
 * A part of a trace, written like {@code 30s..90s}, {@code 1M..2M}, {@code ..10%} or {@code 5m..}.
 */
public record Slice(Place from, Place to) {
  /** All of a trace. */
  public static final Slice WHOLE =
      new Slice(
          new Place(0, Unit.OPERATIONS), new Place(Double.POSITIVE_INFINITY, Unit.OPERATIONS));

  private static final String WHAT = "slice";

  /** What a place is counted in. */
  public enum Unit {
    OPERATIONS,
    SECONDS,
    SHARE
  }

  /** One end of a slice. */
  public record Place(double amount, Unit unit) {
    private static Place parse(String text) {
      if (text.endsWith("%")) {
        return new Place(Quantities.number(WHAT, text, 0, 1), Unit.SHARE);
      }
      if (text.matches("0+\\s*[a-z]*")) {
        return WHOLE.from;
      }
      // A small m is minutes, and a capital one millions.
      return text.matches(".*(s|m|min|h|d)")
          ? new Place((double) Quantities.duration(WHAT, text).toMillis() / 1000, Unit.SECONDS)
          : new Place(
              (double) Quantities.count(WHAT, text, 0, Parameter.MOST_COUNT), Unit.OPERATIONS);
    }

    /** Returns whether an operation is here or later, in a trace of {@code total} operations. */
    public boolean isReached(long number, long micros, long total) {
      return switch (unit) {
        case OPERATIONS -> (double) number >= amount;
        case SECONDS -> (double) micros / 1e6 >= amount;
        case SHARE -> (double) number / (double) total >= amount;
      };
    }

    @Override
    public String toString() {
      return switch (unit) {
        case OPERATIONS -> Double.isInfinite(amount) ? "" : Long.toString((long) amount);
        case SECONDS -> Quantities.plain(amount) + "s";
        case SHARE -> Quantities.plain((double) Math.round(amount * 1e8) / 1e6) + "%";
      };
    }
  }

  /** Reads one. */
  public static Slice parse(String text) {
    String[] ends = text.split("\\.\\.", -1);
    if (ends.length != 2) {
      throw new IllegalArgumentException(
          "slice is written like 30s..90s, 1M..2M or ..10%, not " + Names.quote(text));
    }
    Place from = ends[0].isBlank() ? WHOLE.from : Place.parse(ends[0].strip());
    Place to = ends[1].isBlank() ? WHOLE.to : Place.parse(ends[1].strip());
    if (from.unit == to.unit && from.amount >= to.amount) {
      throw new IllegalArgumentException(
          "slice must end after it starts, unlike " + Names.quote(text));
    }
    return new Slice(from, to);
  }

  /** Returns whether the length of the whole trace must be known first. */
  public boolean needsTotal() {
    return from.unit == Unit.SHARE || to.unit == Unit.SHARE;
  }

  @Override
  public String toString() {
    return from + ".." + to;
  }
}
