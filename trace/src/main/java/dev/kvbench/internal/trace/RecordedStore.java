package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.Tap;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/** One store of {@code KvStore} as a space of a trace. */
final class RecordedStore implements Tap.Recording {
  private static final int PAGE_ROWS = 1024;

  final Recorder recorder;
  final int space;
  private final Path directory;
  private final AtomicReference<CompletableFuture<Boolean>> lastCommit =
      new AtomicReference<>(CompletableFuture.completedFuture(true));

  RecordedStore(Recorder recorder, Path directory) {
    this.recorder = recorder;
    this.directory = directory;
    this.space = recorder.space(directory.toString(), "");
  }

  void keepWhatItHolds(EngineStore store) {
    try {
      String options = new RocksDbFolder(directory).options();
      if (!options.isEmpty()) {
        recorder.options(directory.toString(), options);
      }
      if (recorder.wantsRows()) {
        EngineSession session = store.session();
        try {
          keepRows(session.cursor());
        } finally {
          session.close();
        }
      }
    } catch (RuntimeException | OutOfMemoryError e) {
      recorder.fail(e);
    }
  }

  private void keepRows(EngineCursor cursor) {
    try {
      Page page = new Page();
      Bytes key = new Bytes();
      Bytes value = new Bytes();
      boolean more = cursor.seek(key, PAGE_ROWS, page);
      while (page.rows() > 0 && recorder.active()) {
        byte[] rows = page.array();
        for (int at = 0; at < page.length(); at = value.offset() + value.length()) {
          key.wrap(rows, at + Packed.ROW_HEADER, Packed.getInt(rows, at));
          value.wrap(rows, key.offset() + key.length(), Packed.getInt(rows, at + 4));
          recorder.row(space, key, value);
        }
        page.clear();
        more = more && cursor.next(PAGE_ROWS, page);
      }
    } finally {
      cursor.close();
    }
  }

  /**
   * Commits a transaction and records its writes. The engine, not the application, orders
   * transactions: one that read another's writes starts to commit later than that one did. So they
   * are recorded in the order in which they started to commit, and the commits still overlap.
   */
  boolean commit(BooleanSupplier commit, Runnable record) {
    CompletableFuture<Boolean> recorded = new CompletableFuture<>();
    CompletableFuture<Boolean> earlier = lastCommit.getAndSet(recorded);
    try {
      boolean committed;
      try {
        committed = commit.getAsBoolean();
      } finally {
        earlier.join();
      }
      if (committed) {
        record.run();
      }
      return committed;
    } finally {
      recorded.complete(true);
    }
  }

  @Override
  public EngineSession around(EngineSession session) {
    return recorder.active() ? new RecordedSession(this, session) : session;
  }

  @Override
  public void leaveOut(String call) {
    recorder.unknown(call);
  }

  @Override
  public void close() {
    recorder.flush();
  }
}
