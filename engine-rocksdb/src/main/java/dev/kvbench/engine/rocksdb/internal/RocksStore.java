package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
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
  private final RocksDB db;
  private final Options options;
  private final @Nullable Statistics tickers;
  private final WriteOptions writeOptions = new WriteOptions();
  private final Map<String, String> settings;
  private final boolean glue;
  private volatile Duration idleAtEndOfSettle = Duration.ZERO;

  private RocksStore(
      RocksDB db, Options options, Map<String, String> settings, Configuration configuration) {
    this.db = db;
    this.options = options;
    this.tickers = options.statistics();
    this.settings = settings;
    this.glue = configuration.extras().glue();
    writeOptions.setSync(configuration.syncs());
  }

  static RocksStore open(Configuration configuration, Path directory) {
    Options options = configuration.create();
    RocksDB db = null;
    RocksStore store = null;
    try {
      db = RocksDB.open(options, directory.toString());
      store =
          new RocksStore(
              db, options, configuration.inForce(OptionsFile.read(directory)), configuration);
      return store;
    } catch (RocksDBException | IOException e) {
      KvException failure = failure("open " + directory, e);
      throw e instanceof RocksDBException refusal && blamesOptions(refusal.getStatus())
          ? new IllegalArgumentException(failure.getMessage(), e)
          : failure;
    } finally {
      if (store == null) {
        if (db != null) {
          db.close();
        }
        options.close();
      }
    }
  }

  /** JNI hands some characters over in an encoding of its own, which names another directory. */
  static Path nameable(Path directory) {
    if (directory.toString().codePoints().anyMatch(Character::isSupplementaryCodePoint)) {
      throw new KvException(
          "rocksdbjni cannot open a path with an emoji or a like character: " + directory);
    }
    return directory;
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
      idleAtEndOfSettle = new Settling(db, !options.disableAutoCompactions()).await(this::flush);
    } catch (RocksDBException e) {
      throw failure("settle", e);
    }
  }

  @Override
  public Duration idleAtEndOfSettle() {
    return idleAtEndOfSettle;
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
