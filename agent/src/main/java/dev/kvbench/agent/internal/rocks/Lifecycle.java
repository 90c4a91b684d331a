package dev.kvbench.agent.internal.rocks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kvbench.agent.internal.store.Caveats;
import dev.kvbench.agent.internal.store.Store;
import dev.kvbench.agent.internal.store.Stores;
import dev.kvbench.api.Bytes;
import dev.kvbench.internal.trace.Recorder;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.TtlDB;

/** Sees stores and column families come and go, and keeps the rows that they come with. */
final class Lifecycle {
  private Lifecycle() {}

  static void opened(Stores stores, @Nullable Object result, Object[] arguments)
      throws RocksDBException {
    RocksDB db = (RocksDB) requireNonNull(result);
    Store store =
        isKvStore() ? null : stores.opened(folder(arguments), db.getLatestSequenceNumber());
    if (store == null) {
      return;
    }
    if (db instanceof TtlDB) {
      store.recorder().note(Caveats.TTL);
    }
    // The first list describes the families, and their handles were appended to the second.
    List<Object> lists = Arrays.stream(arguments).filter(List.class::isInstance).toList();
    List<?> handles = List.of(db.getDefaultColumnFamily());
    if (!lists.isEmpty()) {
      List<?> all = Signature.each(lists.get(1));
      handles = all.subList(all.size() - Signature.each(lists.get(0)).size(), all.size());
    }
    adopt(store, db, handles);
    Tags.swap(db, store);
  }

  static void closing(Stores stores, Object closed) {
    RocksDB db = (RocksDB) closed;
    if (db.isOwningHandle() && Tags.swap(db, null) instanceof Store store) {
      stores.closed(store, db.getLatestSequenceNumber());
    }
  }

  static void created(Store store, @Nullable Object handles, Object[] arguments)
      throws RocksDBException {
    adopt(store, (RocksDB) arguments[0], Signature.each(handles));
  }

  static void dropped(Store store, Object[] arguments) {
    for (Object handle : Signature.each(arguments[1])) {
      store.drop(((ColumnFamilyHandle) handle).getID());
    }
  }

  static void shared(Store store, @Nullable Object faces) {
    Signature.each(faces).forEach(face -> Tags.swap(face, store));
  }

  /** Returns the first text among the arguments as a path, the same for each way to write it. */
  static Path folder(Object[] arguments) {
    Object name =
        Arrays.stream(arguments).filter(String.class::isInstance).findFirst().orElseThrow();
    try {
      return new File((String) name).getCanonicalFile().toPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void adopt(Store store, RocksDB db, List<?> handles) throws RocksDBException {
    for (Object each : handles) {
      ColumnFamilyHandle handle = (ColumnFamilyHandle) each;
      if (store.space(handle.getID()) == null) {
        keepRows(store, db, handle);
      }
      Tags.swap(handle, store.space(handle.getID()));
    }
    store.keepOptions();
  }

  private static void keepRows(Store store, RocksDB db, ColumnFamilyHandle handle)
      throws RocksDBException {
    Recorder recorder = store.recorder();
    try (ReadOptions options = new ReadOptions().setFillCache(false).setTotalOrderSeek(true);
        RocksIterator rows = db.newIterator(handle, options)) {
      // This walk is not the application's.
      Tags.swap(rows, null);
      rows.seekToFirst();
      int space = store.add(handle.getID(), new String(handle.getName(), UTF_8), rows.isValid());
      for (; rows.isValid() && recorder.wantsRows(); rows.next()) {
        recorder.row(space, Bytes.of(rows.key()), Bytes.of(rows.value()));
      }
      rows.status();
    }
  }

  /** A KvStore records itself, so the RocksDB under one is left alone. */
  private static boolean isKvStore() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames.anyMatch(
                    frame -> frame.getClassName().startsWith("dev.kvbench.engine.rocksdb.")));
  }
}
