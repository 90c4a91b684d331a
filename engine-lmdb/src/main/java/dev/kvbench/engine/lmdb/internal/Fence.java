package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.Packed;
import java.util.Arrays;

/** The direction of a walk and the bound at which it ends, since LMDB's cursors have neither. */
final class Fence {
  private final Bytes bound = new Bytes();
  private byte[] boundRoom = {};
  private byte[] keyRoom = {};
  private boolean backwards;

  /**
   * Copies the bound: the upper one forwards, and the lower one backwards. An empty one is open.
   */
  Fence set(Bytes end, boolean goingBackwards) {
    boundRoom = Packed.grow(boundRoom, end.length());
    System.arraycopy(end.array(), end.offset(), boundRoom, 0, end.length());
    bound.wrap(boundRoom, 0, end.length());
    backwards = goingBackwards;
    return this;
  }

  Bytes bound() {
    return bound;
  }

  boolean backwards() {
    return backwards;
  }

  boolean admits(Span key) {
    if (bound.length() == 0) {
      return true;
    }
    keyRoom = Packed.grow(keyRoom, key.length());
    key.copyTo(keyRoom, 0);
    int order = Arrays.compareUnsigned(keyRoom, 0, key.length(), boundRoom, 0, bound.length());
    return backwards ? order >= 0 : order < 0;
  }
}
