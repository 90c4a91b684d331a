package dev.kvbench.agent.internal.rocks;

import dev.kvbench.agent.internal.store.Caveats;
import dev.kvbench.agent.internal.store.Store;
import dev.kvbench.agent.internal.store.Stores;
import dev.kvbench.api.Bytes;
import dev.kvbench.internal.trace.Call;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.WriteBatches;
import org.jspecify.annotations.Nullable;
import org.rocksdb.AbstractWriteBatch;
import org.rocksdb.RocksDBException;
import org.rocksdb.Transaction;
import org.rocksdb.WriteOptions;

/** Records the writes, batches and commits of one method. */
final class Writes {
  private final Stores stores;
  private final Signature at;
  private @Nullable String noted;

  private record Commit(Store store, Bytes batch, WriteOptions options) {}

  private record Entries(Store store, Call call) implements WriteBatches.Writes {
    @Override
    public void write(Kind kind, int family, Bytes key, Bytes value) {
      Integer space = store.space(family);
      if (space == null) {
        notUnderstood("a write to a missing column family");
      } else {
        add(call, kind, space, key, value);
      }
    }

    @Override
    public void notUnderstood(String what) {
      store.recorder().unknown(what);
    }
  }

  Writes(Stores stores, Signature at) {
    this.stores = stores;
    this.at = at;
  }

  /** Puts a transaction's writes in its place among the arguments, since a commit clears them. */
  static void keepCommit(Store store, Object[] arguments) throws RocksDBException {
    Transaction transaction = (Transaction) arguments[0];
    if (transaction.isOwningHandle()) {
      arguments[0] =
          new Commit(store, bytes(transaction.getWriteBatch()), transaction.getWriteOptions());
    }
  }

  void one(Store store, Kind kind, Object[] arguments) {
    Integer space = Signature.space(store, at.family(arguments));
    Bytes value = at.value(arguments);
    // To RocksDB an empty end is before all keys. To a trace it would be after them.
    if (space != null && (kind != Kind.DELETE_RANGE || value.length() > 0)) {
      add(begin(store, space, at.options(arguments)), kind, space, at.key(arguments), value)
          .commit();
    }
  }

  void batch(Store store, Object[] arguments) throws RocksDBException {
    batch(store, bytes((AbstractWriteBatch) arguments[2]), at.options(arguments));
  }

  void committed(Object[] arguments) {
    if (arguments[0] instanceof Commit commit) {
      commit.store().recorder().note(Caveats.TRANSACTIONS);
      batch(commit.store(), commit.batch(), commit.options());
    }
  }

  private void batch(Store store, Bytes batch, @Nullable Object options) {
    Call call = begin(store, Store.ANY_SPACE, options);
    WriteBatches.read(batch, new Entries(store, call));
    call.commit();
  }

  /** Enters what must precede a write. */
  private Call begin(Store store, int space, @Nullable Object options) {
    String durability = Caveats.LOGGED;
    if (options instanceof WriteOptions given) {
      durability = given.disableWAL() ? Caveats.NO_LOG : given.sync() ? Caveats.SYNCED : durability;
    }
    if (!durability.equals(noted)) {
      noted = durability;
      store.recorder().note(durability);
    }
    stores.beforeWrite();
    store.interruptWalks(space);
    return store.recorder().call();
  }

  private static Call add(Call call, Kind kind, int space, Bytes key, Bytes value) {
    return switch (kind) {
      case PUT -> call.put(space, key, value);
      case MERGE -> call.merge(space, key, value);
      case DELETE -> call.delete(space, key);
      case DELETE_RANGE -> call.deleteRange(space, key, value);
      case GET, WALK -> throw new IllegalArgumentException(kind + " is no write");
    };
  }

  private static Bytes bytes(AbstractWriteBatch batch) throws RocksDBException {
    return Bytes.of(batch.getWriteBatch().data());
  }
}
