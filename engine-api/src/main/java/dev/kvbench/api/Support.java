package dev.kvbench.api;

import java.io.Serializable;

/**
 * How a store provides an {@link Ability}.
 *
 * @param note empty when it is native; otherwise a clause for the user that names the engine, such
 *     as "sled has no multi-get, so each key is read by a get of its own"
 */
public record Support(Level level, String note) implements Serializable {
  /** The engine's own call does the work. */
  public static final Support NATIVE = new Support(Level.NATIVE, "");

  /** Returns one whose note belongs beside any figure that is measured with it. */
  public static Support emulated(String how) {
    return new Support(Level.EMULATED, how);
  }

  /** Returns one whose note is the message of the {@link UnsupportedException}. */
  public static Support unsupported(String why) {
    return new Support(Level.UNSUPPORTED, why);
  }

  /** Returns whether the calls work, natively or not. */
  public boolean available() {
    return level != Level.UNSUPPORTED;
  }

  /** Who does the work. */
  public enum Level {
    /** The engine's own call. */
    NATIVE,
    /** Other calls of the engine, which give the same answers at another cost. */
    EMULATED,
    /** Nobody: the call throws {@link UnsupportedException}. */
    UNSUPPORTED
  }
}
