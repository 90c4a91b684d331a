package dev.kvbench.internal.machine;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Memory that this process holds only so that no other can use it. */
public final class Ballast {
  /** It is taken and given back in pieces of this size. */
  public static final long PIECE_BYTES = 32 << 20;

  private static final int READ_AND_WRITE = 3;
  private static final int PRIVATE_AND_ANONYMOUS = 0x22;
  private static final int MADV_HUGEPAGE = 14;

  private static final Deque<Pointer> PIECES = new ArrayDeque<>();

  private Ballast() {}

  /**
   * Holds so many pieces. Returns whether those that it added are locked against swapping, which
   * takes root or a high {@code ulimit -l}.
   */
  public static boolean resize(int pieces) throws IOException {
    NativeLibrary libc = Jna.process();
    while (PIECES.size() > pieces) {
      libc.getFunction("munmap").invokeInt(new Object[] {PIECES.pop(), PIECE_BYTES});
    }
    boolean locked = true;
    while (PIECES.size() < pieces) {
      Pointer piece =
          libc.getFunction("mmap")
              .invokePointer(
                  new Object[] {0L, PIECE_BYTES, READ_AND_WRITE, PRIVATE_AND_ANONYMOUS, -1, 0L});
      if (Pointer.nativeValue(piece) == -1) {
        throw new IOException("the kernel refuses more; see ulimit -v and vm.overcommit_memory");
      }
      libc.getFunction("madvise").invokeInt(new Object[] {piece, PIECE_BYTES, MADV_HUGEPAGE});
      // The kernel may take back pages that hold only zeros.
      piece.setMemory(0, PIECE_BYTES, (byte) 1);
      locked &= libc.getFunction("mlock").invokeInt(new Object[] {piece, PIECE_BYTES}) == 0;
      PIECES.push(piece);
    }
    return locked;
  }
}
