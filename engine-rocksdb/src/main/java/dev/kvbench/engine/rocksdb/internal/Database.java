package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.UnsupportedException;
import java.nio.file.Path;
import org.rocksdb.Checkpoint;
import org.rocksdb.OptimisticTransactionDB;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.WriteOptions;

/**
 * What a store's sessions share. Everything but a transaction goes straight to the plain database,
 * also where RocksDB's transaction layer lies over it.
 */
final class Database {
  private final RocksDB outermost;
  private final RocksDB plain;
  private final WriteOptions writeOptions = new WriteOptions();
  private final CommitOrder order;
  private final boolean snapshots;
  private final boolean prefixFilters;

  private Database(RocksDB outermost, Options options, Configuration configuration) {
    this.outermost = outermost;
    this.plain = outermost instanceof OptimisticTransactionDB layer ? new Base(layer) : outermost;
    this.order = new CommitOrder(outermost instanceof OptimisticTransactionDB);
    this.snapshots = !options.inplaceUpdateSupport() && !options.unorderedWrite();
    this.prefixFilters = configuration.has("prefix_extractor");
    writeOptions.setSync(configuration.syncs());
  }

  static Database open(Options options, Path directory, Configuration configuration)
      throws RocksDBException {
    Extras extras = configuration.extras();
    RocksDB opened;
    if (!extras.transactions()) {
      opened = RocksDB.open(options, directory.toString());
    } else if (extras.serialCommits()) {
      opened = SerialDatabase.open(options, directory);
    } else {
      opened = OptimisticTransactionDB.open(options, directory.toString());
      // Some releases open the layer without its column family, and then every call fails.
      if (opened.getDefaultColumnFamily() == null) {
        opened.close();
        throw new IllegalArgumentException(
            "the transactions of rocksdbjni %s do not work; those of 9.10.0 do"
                .formatted(extras.library().version()));
      }
    }
    return new Database(opened, options, configuration);
  }

  RocksDB plain() {
    return plain;
  }

  WriteOptions writeOptions() {
    return writeOptions;
  }

  CommitOrder order() {
    return order;
  }

  boolean hasPrefixFilters() {
    return prefixFilters;
  }

  void requireSnapshots() {
    if (!snapshots) {
      throw new UnsupportedException(
          "rocksdb has no snapshots or transactions with inplace_update_support or"
              + " unordered_write");
    }
  }

  /** Returns a session's means to run transactions. */
  Attempt newAttempt() {
    requireSnapshots();
    return outermost instanceof SerialDatabase serial
        ? new GluedAttempt(serial.layer(), writeOptions)
        : new PlainAttempt((OptimisticTransactionDB) outermost, writeOptions);
  }

  void checkpoint(Path directory) throws RocksDBException {
    try (Checkpoint checkpoint = Checkpoint.create(outermost)) {
      checkpoint.createCheckpoint(directory.toString());
    }
  }

  /** Closes after a failure, which a further one must not hide. */
  void abandon() {
    outermost.close();
    writeOptions.close();
  }

  void close() throws RocksDBException {
    try (writeOptions;
        outermost) {
      plain.flushWal(false);
      outermost.closeE();
    }
  }

  /**
   * The database under rocksdbjni's layer, which rocksdbjni hands out without its column family.
   */
  private static final class Base extends RocksDB {
    Base(OptimisticTransactionDB layer) {
      super(layer.getBaseDB().getNativeHandle());
      disOwnNativeHandle();
      storeDefaultColumnFamilyHandle(layer.getDefaultColumnFamily());
    }
  }
}
