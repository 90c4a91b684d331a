package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

/**
 * The keys from one key up to another, which is left out. An empty bound leaves that end open. A
 * range copies what it is given, and can be {@linkplain #set set} again without allocating. Threads
 * may share one that nobody sets.
 */
public final class KeyRange {
  private final Bound from = new Bound();
  private Bound to = new Bound();
  private Bound spare = new Bound();

  private KeyRange() {}

  /** Returns a new range of all keys. */
  public static KeyRange all() {
    return new KeyRange();
  }

  /** Returns a new range of the keys at or after {@code from} and before {@code to}. */
  public static KeyRange of(byte[] from, byte[] to) {
    return all().set(Arguments.view(from, "lower bound"), Arguments.view(to, "upper bound"));
  }

  /** Returns a new range of the keys that start with {@code prefix}. */
  public static KeyRange prefix(byte[] prefix) {
    return all().setPrefix(Arguments.view(prefix, "prefix"));
  }

  /**
   * Becomes the keys at or after {@code from} and before {@code to}, and returns itself.
   *
   * @throws IllegalArgumentException if {@code from} is after {@code to}
   */
  public KeyRange set(Bytes from, Bytes to) {
    requireNonNull(from, "the lower bound is null");
    if (requireNonNull(to, "the upper bound is null").length() > 0 && Bound.compare(from, to) > 0) {
      throw new IllegalArgumentException(
          "the range's lower bound is above its upper bound; the lower comes first, even to go"
              + " backwards");
    }
    // Either argument may be a view of this range, so neither is overwritten before it is read.
    Bound upper = spare;
    upper.set(to);
    this.from.set(from);
    spare = this.to;
    this.to = upper;
    return this;
  }

  /** Becomes the keys that start with {@code prefix}, and returns itself. */
  public KeyRange setPrefix(Bytes prefix) {
    from.set(requireNonNull(prefix, "the prefix is null"));
    to.setPast(prefix);
    return this;
  }

  /** Returns the lower bound, for reading only and until the range is set again. */
  public Bytes from() {
    return from.view();
  }

  /** Returns the upper bound, for reading only and until the range is set again. */
  public Bytes to() {
    return to.view();
  }
}
