package dev.kvbench.agent.internal.app;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import org.rocksdb.FlushOptions;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;

/** Measures the agent's cost: run it with and without the agent in turns, each in a new folder. */
public final class TightLoop {
  private static final int KEYS = 100_000;
  private static final int CALLS = 400_000;

  private TightLoop() {}

  /** Prints the nanoseconds of a put and of a get. */
  public static void main(String[] args) throws RocksDBException {
    try (RocksDB db = RocksDB.open(new Options().setCreateIfMissing(true), args[0])) {
      time(db, true, KEYS);
      long put = time(db, true, CALLS);
      db.flush(new FlushOptions());
      time(db, false, KEYS);
      System.out.println(put + " " + time(db, false, CALLS));
    }
  }

  private static long time(RocksDB db, boolean puts, int calls) throws RocksDBException {
    SplittableRandom random = new SplittableRandom(calls);
    ByteBuffer key = ByteBuffer.allocate(16);
    ByteBuffer value = ByteBuffer.allocate(100);
    long start = System.nanoTime();
    for (int i = 0; i < calls; i++) {
      key.putInt(12, random.nextInt(KEYS));
      if (puts) {
        for (int at = 0; at < 48; at += Long.BYTES) {
          value.putLong(at, random.nextLong());
        }
        db.put(key.array(), value.array());
      } else {
        db.get(key.array());
      }
    }
    return (System.nanoTime() - start) / calls;
  }
}
