package dev.kvbench.engine.lmdb.internal;

import com.kenai.jffi.MemoryIO;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvException;
import java.util.Objects;

/** Native memory for the one key that a session is passing to LMDB. */
final class KeyRoom {
  private final long address =
      MemoryIO.getInstance().allocateMemory(LmdbEngine.MAX_KEY_BYTES, false);
  private final Span key = new Span();

  KeyRoom() {
    if (address == 0) {
      throw new KvException("lmdb: no native memory for a session");
    }
  }

  /**
   * Checks the length again, since another thread may have changed a batch after it was checked.
   */
  Span hold(Bytes bytes) {
    Objects.checkFromIndexSize(0, bytes.length(), LmdbEngine.MAX_KEY_BYTES);
    key.point(address, bytes.length()).fill(0, bytes.array(), bytes.offset(), bytes.length());
    return key;
  }

  void free() {
    MemoryIO.getInstance().freeMemory(address);
  }
}
