package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.spi.Packed;

/** Walks a packed batch on its way to a plugin. */
final class PackedWrites {
  private PackedWrites() {}

  /**
   * Refuses an unknown kind of write, which a plugin might take for one that it knows, and returns
   * whether there is a merge.
   */
  static boolean check(byte[] packed, int length) {
    boolean merges = false;
    for (int at = 0; at < length; at = end(packed, at)) {
      switch (packed[at]) {
        case Packed.PUT, Packed.DELETE -> {}
        case Packed.MERGE -> merges = true;
        default -> throw Packed.unknownKind(packed[at]);
      }
    }
    return merges;
  }

  /** Returns where the write after the one at {@code at} starts. */
  static int end(byte[] packed, int at) {
    return at + Packed.WRITE_HEADER + Packed.getInt(packed, at + 1) + Packed.getInt(packed, at + 5);
  }
}
