package dev.kvbench.internal.contract;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineTransaction;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The optimistic transaction of {@link FaultyEngine}. */
final class FaultyTransaction implements EngineTransaction {
  private final FaultyStore store;
  private final Fault fault;
  private final NavigableMap<byte[], byte[]> begun;
  private final NavigableMap<byte[], byte[]> reads;
  private final NavigableMap<byte[], byte[]> writes;

  FaultyTransaction(FaultyStore store) {
    this.store = store;
    fault = store.fault;
    begun = store.copy(store.live);
    reads = new TreeMap<>(begun.comparator());
    writes = new TreeMap<>(begun.comparator());
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    byte[] wanted = key.toArray();
    byte[] found = writes.get(wanted);
    if (!writes.containsKey(wanted) || fault == Fault.TRANSACTION_MISSES_OWN_WRITES) {
      found = (fault == Fault.TRANSACTION_READS_LIVE ? store.copy(store.live) : begun).get(wanted);
      if (found != null || fault != Fault.ABSENT_READS_NEVER_CONFLICT) {
        reads.put(wanted, found);
      }
    }
    if (found != null) {
      value.wrap(found, 0, found.length);
    }
    return found != null;
  }

  @Override
  public void put(Bytes key, Bytes value) {
    writes.put(key.toArray(), value.toArray());
    if (fault == Fault.TRANSACTION_WRITES_EARLY) {
      apply();
    }
  }

  @Override
  public void delete(Bytes key) {
    writes.put(key.toArray(), null);
  }

  @Override
  public boolean commit() {
    if (fault == Fault.ONLY_WRITES_CONFLICT) {
      reads.keySet().retainAll(writes.keySet());
    }
    synchronized (store.live) {
      for (byte[] key : reads.keySet()) {
        byte[] now = store.live.get(key);
        // Each write makes a new array.
        if (now != reads.get(key) && (now != null || fault != Fault.DELETES_NEVER_CONFLICT)) {
          return false;
        }
      }
      if (fault != Fault.LOSES_ONE_COMMIT_IN_5000 || store.count() % 5000 != 0) {
        apply();
      }
      return true;
    }
  }

  @Override
  public void rollback() {
    if (fault == Fault.ROLLBACK_COMMITS) {
      apply();
    }
  }

  private void apply() {
    synchronized (store.live) {
      writes.forEach((key, value) -> store.live.compute(key, (unused, old) -> value));
    }
  }
}
