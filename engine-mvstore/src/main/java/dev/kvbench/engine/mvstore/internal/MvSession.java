package dev.kvbench.engine.mvstore.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import java.util.Arrays;
import org.h2.mvstore.MVMap;

/** One thread's writes. */
final class MvSession extends MvReader implements EngineSession {
  private final BatchReader batch = new BatchReader();

  MvSession(Tree tree) {
    super(tree, null);
  }

  @Override
  public void put(Bytes key, Bytes value) {
    tree.write(map -> map.put(key.toArray(), value.toArray()));
  }

  @Override
  public void delete(Bytes key) {
    tree.write(map -> map.remove(key.toArray()));
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    tree.write(map -> append(map, key.toArray(), operand));
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    batch.wrap(packed, length);
    tree.write(this::applyBatch);
  }

  @Override
  public EngineReader openSnapshot() {
    return new MvReader(tree, tree.view());
  }

  private void applyBatch(MVMap<byte[], byte[]> map) {
    while (batch.next()) {
      byte[] key = batch.key().toArray();
      switch (batch.kind()) {
        case PUT -> map.put(key, batch.value().toArray());
        case DELETE -> map.remove(key);
        case MERGE -> append(map, key, batch.value());
      }
    }
  }

  private static void append(MVMap<byte[], byte[]> map, byte[] key, Bytes operand) {
    byte[] old = map.get(key);
    if (old == null) {
      map.put(key, operand.toArray());
      return;
    }
    byte[] merged = Arrays.copyOf(old, old.length + operand.length());
    System.arraycopy(operand.array(), operand.offset(), merged, old.length, operand.length());
    map.put(key, merged);
  }
}
