package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.rocksdb.CompactRangeOptions;
import org.rocksdb.CompactRangeOptions.BottommostLevelCompaction;
import org.rocksdb.FlushOptions;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.Statistics;
import org.rocksdb.Status;
import org.rocksdb.WriteOptions;

/** An open database with its default column family. */
final class RocksStore implements EngineStore {
  private static final long POLL_NANOS = Duration.ofMillis(1).toNanos();

  /** Some compaction styles call a compaction due and then find none to run. */
  private static final long PATIENCE_NANOS = Duration.ofSeconds(5).toNanos();

  private final RocksDB db;
  private final Options options;
  private final @Nullable Statistics tickers;
  private final WriteOptions writeOptions = new WriteOptions();
  private final Map<String, String> settings;
  private final boolean glue;

  private RocksStore(
      RocksDB db, Options options, Map<String, String> settings, Configuration configuration) {
    this.db = db;
    this.options = options;
    this.tickers = options.statistics();
    this.settings = settings;
    this.glue = configuration.glue();
    writeOptions.setSync(configuration.syncs());
  }

  static RocksStore open(Configuration configuration, Path directory) {
    Options options = configuration.create();
    RocksDB db = null;
    try {
      if (configuration.statistics()) {
        try (Statistics tickers = new Statistics()) {
          options.setStatistics(tickers);
        }
        if (configuration.glue()) {
          Glue.countOnly(options.getNativeHandle());
        }
      }
      db = RocksDB.open(options, directory.toString());
      return new RocksStore(
          db, options, configuration.effective(OptionsFile.read(directory)), configuration);
    } catch (RocksDBException | IOException e) {
      if (db != null) {
        db.close();
      }
      options.close();
      KvException failure = failure("open " + directory, e);
      throw e instanceof RocksDBException refusal && blamesOptions(refusal.getStatus())
          ? new IllegalArgumentException(failure.getMessage(), e)
          : failure;
    }
  }

  static KvException failure(String action, Exception cause) {
    return new KvException("RocksDB cannot " + action + ": " + cause.getMessage(), cause);
  }

  private static boolean blamesOptions(@Nullable Status status) {
    return status != null
        && (status.getCode() == Status.Code.InvalidArgument
            || status.getCode() == Status.Code.NotSupported);
  }

  @Override
  public EngineSession session() {
    return glue ? new GluedSession(db, writeOptions) : new PlainSession(db, writeOptions);
  }

  @Override
  public void flush() {
    try (FlushOptions waiting = new FlushOptions()) {
      db.flush(waiting.setWaitForFlush(true).setAllowWriteStall(true));
    } catch (RocksDBException e) {
      throw failure("flush", e);
    }
  }

  @Override
  public void compact() {
    flush();
    try (CompactRangeOptions whole = new CompactRangeOptions()) {
      // By default the last level, which holds most of the data, would be left as it is.
      whole.setBottommostLevelCompaction(BottommostLevelCompaction.kForceOptimized);
      db.compactRange(db.getDefaultColumnFamily(), null, null, whole);
    } catch (RocksDBException e) {
      throw failure("compact", e);
    }
  }

  @Override
  public void settle() {
    try {
      long errors = db.getLongProperty("rocksdb.background-errors");
      flush();
      long lastWork = System.nanoTime();
      // Work may go from due to running between two looks, or back, so it takes two idle rounds.
      for (int idle = 0; idle < 2; ) {
        if (db.getLongProperty("rocksdb.background-errors") > errors) {
          throw new KvException("a flush or compaction failed; RocksDB's LOG file says why");
        }
        boolean due = !options.disableAutoCompactions() && any("compaction-pending");
        boolean running = any("num-running-compactions") || any("num-running-flushes");
        lastWork = running ? System.nanoTime() : lastWork;
        idle = running || (due && System.nanoTime() - lastWork < PATIENCE_NANOS) ? 0 : idle + 1;
        LockSupport.parkNanos(POLL_NANOS);
      }
    } catch (RocksDBException e) {
      throw failure("settle", e);
    }
  }

  private boolean any(String property) throws RocksDBException {
    return db.getLongProperty("rocksdb." + property) > 0;
  }

  @Override
  public Map<String, String> settings() {
    return settings;
  }

  @Override
  public Map<String, Long> statistics() {
    try {
      return Counters.read(db, tickers);
    } catch (RocksDBException e) {
      throw failure("report its statistics", e);
    }
  }

  @Override
  public void close() {
    try (options;
        tickers;
        writeOptions;
        db) {
      db.flushWal(false);
      db.closeE();
    } catch (RocksDBException e) {
      throw failure("close", e);
    }
  }
}
