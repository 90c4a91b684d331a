package dev.kvbench.internal.contract;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.EngineTransaction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** The store of {@link FaultyEngine}, and its own session. */
final class FaultyStore extends FaultyReader implements EngineStore, EngineSession {
  private final Map<String, String> settings;
  private final AtomicLong calls = new AtomicLong();
  private final List<Runnable> atCompaction = new CopyOnWriteArrayList<>();
  private final List<Runnable> atClose = new ArrayList<>();
  private NavigableMap<byte[], byte[]> flushed;

  FaultyStore(NavigableMap<byte[], byte[]> live, Map<String, String> settings, Fault fault) {
    super(live, live, fault);
    this.settings = settings;
    this.flushed = copy(live);
  }

  /** Counts the calls among which a rare fault strikes. */
  long count() {
    return calls.incrementAndGet();
  }

  @Override
  public EngineSession session() {
    return this;
  }

  @Override
  public Map<String, String> settings() {
    return settings;
  }

  @Override
  public void put(Bytes key, Bytes value) {
    byte[] copy = value.toArray();
    if (fault == Fault.IGNORES_OFFSET) {
      copy = Arrays.copyOf(value.array(), value.length());
    } else if (fault == Fault.TRUNCATES_VALUES) {
      copy = Arrays.copyOf(copy, copy.length & 0xffff);
    }
    synchronized (live) {
      if (fault != Fault.DROPS_OVERWRITE || !live.containsKey(key.toArray())) {
        live.put(key.toArray(), copy);
      }
    }
  }

  @Override
  public void delete(Bytes key) {
    if (fault == Fault.DELETE_FAILS) {
      throw new KvException("out of luck");
    }
    synchronized (live) {
      if (fault != Fault.IGNORES_DELETE) {
        live.remove(key.toArray());
      }
    }
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    if (fault == Fault.LOSES_ONE_MERGE_IN_10000 && count() % 10_000 == 0) {
      return;
    }
    Bytes old = new Bytes();
    stepwiseIf(
        Fault.MERGE_RACES,
        List.of(
            () -> get(key, old),
            () ->
                put(
                    key,
                    Bytes.of(
                        fault == Fault.MERGE_PREPENDS
                            ? Data.join(operand.toArray(), old.toArray())
                            : Data.join(old.toArray(), operand.toArray())))));
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    List<Runnable> writes = new ArrayList<>();
    for (BatchReader batch = new BatchReader().wrap(packed, length); batch.next(); ) {
      Bytes key = Bytes.of(batch.key().toArray());
      Bytes value = Bytes.of(batch.value().toArray());
      writes.add(
          fault == Fault.BATCH_BACKWARDS ? 0 : writes.size(),
          switch (batch.kind()) {
            case PUT -> () -> put(key, value);
            case DELETE -> () -> delete(key);
            case MERGE -> () -> merge(key, value);
          });
    }
    stepwiseIf(Fault.BATCH_IN_PIECES, writes);
    if (fault == Fault.SNAPSHOT_IS_TORN) {
      // Gives the thread that takes snapshots its turn.
      LockSupport.parkNanos(5_000_000);
    }
  }

  @Override
  public void deleteRange(Bytes from, Bytes to) {
    NavigableMap<byte[], byte[]> range = live.tailMap(from.toArray(), true);
    if (to.length() > 0) {
      range = range.headMap(to.toArray(), fault == Fault.RANGE_DELETE_TAKES_UPPER_BOUND);
    } else if (fault == Fault.RANGE_DELETE_GUESSES_THE_END) {
      range = range.headMap(Data.text("\377".repeat(16)), true);
    }
    if (fault == Fault.RANGE_DELETE_STRIKES_AGAIN) {
      atClose.add(range::clear);
    }
    List<Runnable> deletes = new ArrayList<>();
    copy(range).keySet().forEach(key -> deletes.add(() -> delete(Bytes.of(key))));
    stepwiseIf(Fault.RANGE_DELETE_IN_PIECES, deletes);
  }

  @Override
  public EngineReader openSnapshot() {
    NavigableMap<byte[], byte[]> seen = copyTornIf(Fault.SNAPSHOT_IS_TORN);
    if (fault == Fault.COMPACTION_IGNORES_SNAPSHOTS) {
      atCompaction.add(() -> seen.keySet().retainAll(live.keySet()));
    }
    return new FaultyReader(live, seen, fault);
  }

  @Override
  public EngineTransaction beginTransaction() {
    return new FaultyTransaction(this);
  }

  @Override
  public void backup(Path directory) {
    FaultyEngine.save(
        directory,
        fault == Fault.BACKUP_SHARES_THE_STORE
            ? live
            : fault == Fault.BACKUP_MISSES_THE_MEMTABLE
                ? flushed
                : copyTornIf(Fault.BACKUP_IS_TORN));
  }

  @Override
  public void flush() {
    flushed = copy(live);
  }

  @Override
  public void compact() {
    synchronized (live) {
      atCompaction.forEach(Runnable::run);
      if (fault == Fault.COMPACTION_LOSES_A_KEY) {
        live.pollLastEntry();
      }
    }
  }

  @Override
  public Map<String, Long> statistics() {
    return fault == Fault.COUNTS_NOTHING ? Map.of() : Map.of("keys", (long) copy(live).size());
  }

  @Override
  public void close() {
    atClose.forEach(Runnable::run);
    if (fault == Fault.CLOSE_LOSES_WRITES) {
      live.pollLastEntry();
    }
  }

  /** With that fault the first row is copied last, once another thread has written it again. */
  private NavigableMap<byte[], byte[]> copyTornIf(Fault tearing) {
    NavigableMap<byte[], byte[]> rows = copy(live);
    for (int waits = 0; fault == tearing && waits < 5000; waits++) {
      byte[] now = copy(live).get(rows.firstKey());
      if (rows.put(rows.firstKey(), now) != now) {
        break;
      }
      LockSupport.parkNanos(1_000_000);
    }
    return rows;
  }

  private void stepwiseIf(Fault unlocked, List<Runnable> steps) {
    if (fault == unlocked) {
      for (Runnable step : steps) {
        step.run();
        LockSupport.parkNanos(100_000);
      }
    } else {
      synchronized (live) {
        steps.forEach(Runnable::run);
      }
    }
  }
}
