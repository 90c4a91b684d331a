package dev.kvbench.engine.rocksdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.Status;

/**
 * The plain database under an OptimisticTransactionDB that checks each commit in its queue of
 * writers. rocksdbjni opens only the other kind, which takes 40 MiB for locks and lets a plain
 * write slip in between a check and its commit.
 */
final class SerialDatabase extends RocksDB {
  private final long layer;

  private SerialDatabase(long layer, long plain) {
    super(plain);
    this.layer = layer;
    storeDefaultColumnFamilyHandle(makeDefaultColumnFamilyHandle());
  }

  static SerialDatabase open(Options options, Path directory) throws RocksDBException {
    long[] handles = new long[2];
    byte[] path = (directory + "\0").getBytes(UTF_8);
    byte[] error = Glue.openSerial(options.getNativeHandle(), path, handles);
    if (error != null) {
      String text = new String(error, UTF_8);
      boolean refused = text.startsWith("Invalid argument") || text.startsWith("Not implemented");
      Status.Code code = refused ? Status.Code.InvalidArgument : Status.Code.IOError;
      throw new RocksDBException(text, new Status(code, Status.SubCode.None, text));
    }
    return new SerialDatabase(handles[0], handles[1]);
  }

  long layer() {
    return layer;
  }

  /** The layer owns the plain database. */
  @Override
  protected void disposeInternal(long plain) {
    Glue.closeSerial(layer);
  }
}
