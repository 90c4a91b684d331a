package dev.kvbench.engine.rocksdb.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.Statistics;
import org.rocksdb.TickerType;

/** Reads RocksDB's statistics under the names that all engines share. */
final class Counters {
  private static final double GIB = 1 << 30;

  private Counters() {}

  static Map<String, Long> read(RocksDB db, @Nullable Statistics tickers) throws RocksDBException {
    Map<String, String> kept = new HashMap<>(db.getMapProperty("rocksdb.cfstats"));
    kept.putAll(db.getMapProperty("rocksdb.dbstats"));
    // A level that never had a file is not listed.
    ToDoubleFunction<String> work =
        name -> Double.parseDouble(kept.getOrDefault("compaction." + name, "0"));

    Map<String, Long> counters = new HashMap<>();
    Map.of(
            "stallMicros", "db.user_write_stall_micros",
            "logBytes", "db.wal_bytes_written",
            "writeDelays", "total-delays",
            "writeStops", "total-stops")
        .forEach(
            (name, property) -> {
              if (kept.containsKey(property)) {
                counters.put(name, Long.valueOf(kept.get(property)));
              }
            });
    // Flushes count as compactions into level 0. Sizes come rounded to about a KiB.
    double flushed =
        work.applyAsDouble("L0.WriteGB")
            + work.applyAsDouble("L0.WblobGB")
            - work.applyAsDouble("L0.ReadGB");
    double written = work.applyAsDouble("Sum.WriteGB") + work.applyAsDouble("Sum.WblobGB");
    counters.put("flushBytes", Math.round(flushed * GIB));
    counters.put("compactionWriteBytes", Math.round((written - flushed) * GIB));
    counters.put("compactionReadBytes", Math.round(work.applyAsDouble("Sum.ReadGB") * GIB));
    counters.put(
        "compactions",
        Math.round(work.applyAsDouble("Sum.CompCount") - work.applyAsDouble("L0.CompCount")));
    counters.put("tables", Math.round(work.applyAsDouble("Sum.NumFiles")));
    if (tickers != null) {
      counters.put("cacheHits", tickers.getTickerCount(TickerType.BLOCK_CACHE_HIT));
      counters.put("cacheMisses", tickers.getTickerCount(TickerType.BLOCK_CACHE_MISS));
    }
    return counters;
  }
}
