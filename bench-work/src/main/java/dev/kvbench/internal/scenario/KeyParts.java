package dev.kvbench.internal.scenario;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Keys made of parts, such as tenant, user and window, with slashes between them.
 *
 * <p>A key's <em>id</em> has a digit for each part, in the parts' order, so ids sort as keys do.
 * Its <em>index</em> counts the part that grows first, so later windows lie beyond the key space.
 * The other parts together are its <em>lane</em>. Where no part grows, all three are the same.
 */
public record KeyParts(List<KeyPart> parts) implements Serializable {
  private static final int MOST_PARTS = 8;
  private static final long MOST_IDS = 1L << 62;

  /** Refuses parts that make no keys, or too many. */
  public KeyParts {
    parts = List.copyOf(parts);
    if (parts.isEmpty() || parts.size() > MOST_PARTS) {
      throw new IllegalArgumentException("a key has 1 to " + MOST_PARTS + " parts");
    }
    if (parts.stream().filter(KeyPart::grows).count() > 1) {
      throw new IllegalArgumentException("only one key part may grow");
    }
    if (parts.stream().mapToDouble(KeyPart::count).reduce(1, (a, b) -> a * b)
        > (double) Parameter.MOST_COUNT) {
      throw new IllegalArgumentException(
          "the counts of key-parts multiply to over the limit of "
              + Parameter.MOST_COUNT
              + " keys");
    }
  }

  static KeyParts parse(String text) {
    return new KeyParts(Arrays.stream(text.split("/", -1)).map(KeyPart::parse).toList());
  }

  /** Returns the number of keys before anything grows. */
  public long keys() {
    return parts.stream().mapToLong(KeyPart::count).reduce(1, Math::multiplyExact);
  }

  /** Returns the number of keys in one window. */
  public long lanes() {
    return lanes(0);
  }

  /** Returns how many lanes in a row share so many leading parts. */
  public long lanes(int leading) {
    return parts.stream()
        .skip(leading)
        .filter(part -> !part.grows())
        .mapToLong(KeyPart::count)
        .reduce(1, Math::multiplyExact);
  }

  /** Returns how many ids in a row share so many leading parts. */
  public long span(int leading) {
    return lanes(leading) * (leading <= growing() ? mostWindows() : 1);
  }

  /** Returns the position of the part that grows, or the number of parts if none does. */
  public int growing() {
    return (int) parts.stream().takeWhile(part -> !part.grows()).count();
  }

  /** Returns whether a part grows. */
  public boolean grows() {
    return growing() < parts.size();
  }

  /** Returns whether any part says how it is to be picked. */
  public boolean hasPopularity() {
    return grows()
        || parts.stream().anyMatch(part -> part.popularity().pattern() != KeyPattern.UNIFORM);
  }

  /** Returns how many leading parts a range delete keeps to, where a prefix has so many. */
  public int ofRangeDelete(int prefixParts) {
    return Math.min(prefixParts, growing());
  }

  /**
   * Returns these parts with about so many keys, and no fewer. The part with the largest count
   * changes, and the pace of growth in proportion.
   */
  public KeyParts resized(long wanted) {
    double factor = (double) wanted / (double) keys();
    List<KeyPart> resized = new ArrayList<>(parts);
    List<Integer> largestFirst =
        IntStream.range(0, parts.size())
            .boxed()
            .sorted(Comparator.comparingLong(i -> parts.get(i).grows() ? 0 : -parts.get(i).count()))
            .toList();
    long keys = keys();
    boolean done = false;
    for (int position : largestFirst) {
      KeyPart part = parts.get(position);
      long others = keys / part.count();
      long count = done ? part.count() : (wanted + others - 1) / others;
      long every = part.grows() ? Math.max(1, Math.round((double) part.growsEvery() * factor)) : 0;
      resized.set(position, new KeyPart(part.name(), count, part.size(), part.popularity(), every));
      keys = others * count;
      done |= count > 1;
    }
    return new KeyParts(resized);
  }

  /** Returns how many values the growing part has room for; 1 if none grows. */
  long mostWindows() {
    return grows()
        ? Math.min(
            BigInteger.TEN.pow(parts.get(growing()).digits()).longValueExact(), MOST_IDS / lanes())
        : 1;
  }

  /** Returns the parts before the one that grows, or else all but the last. */
  int usualPrefix() {
    return Math.max(1, Math.min(growing(), parts.size() - 1));
  }

  /** Returns the sizes of the shortest and the longest key. */
  Sizes size() {
    int slashes = parts.size() - 1;
    return new Sizes(
        slashes + parts.stream().mapToInt(part -> part.size().min()).sum(),
        slashes + parts.stream().mapToInt(part -> part.size().max()).sum(),
        false);
  }

  @Override
  public String toString() {
    return parts.stream().map(KeyPart::toString).collect(Collectors.joining("/"));
  }
}
