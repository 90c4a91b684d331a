package dev.kvbench.internal.machine;

/** The memory of glibc's malloc. */
public final class NativeHeap {
  private NativeHeap() {}

  /** Gives this process's free pages back to the kernel. */
  public static void trim() {
    try {
      Jna.process().getFunction("malloc_trim").invokeInt(new Object[] {0L});
    } catch (UnsatisfiedLinkError e) {
      // Other C libraries have no such call, and give large blocks back by themselves.
    }
  }
}
