package dev.kvbench.internal.source;

import dev.kvbench.api.Bytes;

/** A source that gives each call its own shape, as an application does. */
public interface ExactSource extends Source {
  /** Returns whether the next operation belongs to the same batch or multi-get. */
  boolean joined();

  /** Returns the least key that a range may return; {@link #to()} is its other bound. */
  Bytes lower();
}
