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

/** An open database with its default column family. */
final class RocksStore implements EngineStore {
  private final Database database;
  private final RocksDB db;
  private final Options options;
  private final @Nullable Statistics tickers;
  private final Map<String, String> settings;
  private final boolean glue;
  private volatile Duration idleAtEndOfSettle = Duration.ZERO;

  private RocksStore(
      Database database, Options options, Map<String, String> settings, boolean glue) {
    this.database = database;
    this.db = database.plain();
    this.options = options;
    this.tickers = options.statistics();
    this.settings = settings;
    this.glue = glue;
  }

  static RocksStore open(Configuration configuration, Path directory) {
    Options options = configuration.create();
    Database database = null;
    RocksStore store = null;
    try {
      database = Database.open(options, directory, configuration);
      Map<String, String> settings = configuration.inForce(OptionsFile.read(directory));
      store = new RocksStore(database, options, settings, configuration.extras().glue());
      return store;
    } catch (RocksDBException | IOException e) {
      KvException failure = failure("open " + directory, e);
      throw e instanceof RocksDBException refusal && blamesOptions(refusal.getStatus())
          ? new IllegalArgumentException(failure.getMessage(), e)
          : failure;
    } finally {
      if (store == null) {
        if (database != null) {
          database.abandon();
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
    EngineSession session = glue ? new GluedSession(database) : new PlainSession(database);
    CommitOrder order = database.order();
    return order.guardsWrites() ? new GuardedSession(session, order.forWrite()) : session;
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
  public void backup(Path directory) {
    try {
      database.checkpoint(nameable(directory));
    } catch (RocksDBException e) {
      throw failure("back up to " + directory, e);
    }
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
        tickers) {
      database.close();
    } catch (RocksDBException e) {
      throw failure("close", e);
    }
  }
}
