package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineTransaction;
import dev.kvbench.api.spi.Packed;
import org.lmdbjava.LmdbException;
import org.lmdbjava.Txn;

/** LMDB's write transaction. There is one at a time, so none conflicts. */
record LmdbTransaction(Tree tree, Txn<Span> writer) implements EngineTransaction {
  @Override
  public boolean get(Bytes key, Bytes value) {
    try {
      return tree.get(writer, key, value);
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  @Override
  public void put(Bytes key, Bytes value) {
    apply(Packed.PUT, key, value);
  }

  @Override
  public void delete(Bytes key) {
    apply(Packed.DELETE, key, key);
  }

  @Override
  public boolean commit() {
    try (writer) {
      writer.commit();
      return true;
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }

  @Override
  public void rollback() {
    writer.close();
  }

  private void apply(byte kind, Bytes key, Bytes value) {
    try {
      tree.apply(writer, kind, key, value);
    } catch (LmdbException e) {
      throw tree.failures.of(e);
    }
  }
}
