package dev.kvbench.api;

import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.Packed;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/**
 * Emulates a transaction by gathering its writes in a batch, while {@link Writers} keeps others
 * out.
 */
final class BufferedTransaction implements EngineTransaction {
  /** Up to here a get searches the batch itself, which allocates nothing. */
  private static final int MOST_SEARCHED = 32;

  private final Session session;
  private final EngineSession engine;
  private final Batch batch = new Batch();
  private final Bytes written = new Bytes();
  private final Map<ByteBuffer, Integer> index = new HashMap<>();
  private int indexedBytes;

  BufferedTransaction(Session session, EngineSession engine) {
    this.session = session;
    this.engine = engine;
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    int at = batch.size() <= MOST_SEARCHED ? search(key) : lookUp(key);
    if (at < 0) {
      return engine.get(key, value);
    }
    byte[] packed = batch.packed();
    if (packed[at] == Packed.DELETE) {
      return false;
    }
    value.wrap(packed, at + Packed.WRITE_HEADER + key.length(), Packed.getInt(packed, at + 5));
    return true;
  }

  @Override
  public void put(Bytes key, Bytes value) {
    batch.put(key, value);
  }

  @Override
  public void delete(Bytes key) {
    batch.delete(key);
  }

  @Override
  public boolean commit() {
    try {
      if (batch.size() > 0) {
        engine.write(batch.packed(), batch.packedLength(), batch.size());
      }
      return true;
    } finally {
      rollback();
    }
  }

  @Override
  public void rollback() {
    session.carried(batch.packedLength());
    batch.clear();
    index.clear();
    indexedBytes = 0;
  }

  /** Returns where the key's last write starts in the batch, or -1. */
  private int search(Bytes key) {
    int last = -1;
    for (int at = 0; at < batch.packedLength(); ) {
      int next = read(at);
      if (Bound.compare(written, key) == 0) {
        last = at;
      }
      at = next;
    }
    return last;
  }

  private int lookUp(Bytes key) {
    while (indexedBytes < batch.packedLength()) {
      int at = indexedBytes;
      indexedBytes = read(at);
      index.put(ByteBuffer.wrap(written.toArray()), at);
    }
    return index.getOrDefault(ByteBuffer.wrap(key.array(), key.offset(), key.length()), -1);
  }

  /** Views the key of the write at {@code at}, and returns where the next write starts. */
  private int read(int at) {
    byte[] packed = batch.packed();
    written.wrap(packed, at + Packed.WRITE_HEADER, Packed.getInt(packed, at + 1));
    return written.offset() + written.length() + Packed.getInt(packed, at + 5);
  }
}
