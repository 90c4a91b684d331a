package dev.kvbench.internal.machine;

import com.sun.jna.Pointer;

/** The symbols of this process. Asking loads JNA, so no measured process does. */
public final class Symbols {
  private Symbols() {}

  /** Returns the address to which the dynamic loader binds a function's name. */
  public static long address(String function) {
    return Pointer.nativeValue(Jna.process().getFunction(function));
  }
}
