package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.Packed;

/** Keeps a key over a call to the engine, whose buffer the caller's view may point into. */
final class KeyCopy {
  private final Bytes view = new Bytes();
  private byte[] array = new byte[64];

  /** Returns a copy, which is valid until the next. */
  Bytes of(Bytes key) {
    array = Packed.grow(array, key.length());
    System.arraycopy(key.array(), key.offset(), array, 0, key.length());
    return view.wrap(array, 0, key.length());
  }

  Bytes view() {
    return view;
  }
}
