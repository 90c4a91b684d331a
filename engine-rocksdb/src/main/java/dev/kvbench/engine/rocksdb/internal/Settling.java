package dev.kvbench.engine.rocksdb.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kvbench.api.KvException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/** Waits for a database's flushes and compactions. */
final class Settling {
  /** Some compaction styles call a compaction due and then find none to run. */
  static final Duration PATIENCE = Duration.ofSeconds(1);

  private static final long POLL_NANOS = Duration.ofMillis(1).toNanos();
  private static final Pattern LOGGED_FAILURE =
      Pattern.compile("after background \\w+ error: (.*?),? ?Accumulated");

  private final RocksDB db;
  private final boolean compacts;

  Settling(RocksDB db, boolean compacts) {
    this.db = db;
    this.compacts = compacts;
  }

  /** Runs {@code flush} and waits. Returns how long it waited after the last work that it saw. */
  Duration await(Runnable flush) throws RocksDBException {
    long errors = property("background-errors");
    flush.run();
    long lastWork = System.nanoTime();
    long layout = property("current-super-version-number");
    boolean due = false;
    // Work may go from due to running between two looks, or back, so it takes two idle rounds.
    for (int idle = 0; idle < 2 && property("background-errors") == errors; ) {
      LockSupport.parkNanos(POLL_NANOS);
      due = compacts && property("compaction-pending") > 0;
      // A short compaction can start and end between two looks, but it changes the set of files.
      long before = layout;
      layout = property("current-super-version-number");
      boolean works =
          layout != before
              || property("num-running-compactions") + property("num-running-flushes") > 0;
      long now = System.nanoTime();
      lastWork = works ? now : lastWork;
      idle = works || (due && now - lastWork < PATIENCE.toNanos()) ? 0 : idle + 1;
    }
    // An earlier failure counts if it is what keeps the compactions from running.
    if (property("background-errors") > (due ? 0 : errors)) {
      throw new KvException("RocksDB cannot flush or compact: " + firstFailure());
    }
    return Duration.ofNanos(System.nanoTime() - lastWork);
  }

  private long property(String name) throws RocksDBException {
    return db.getLongProperty("rocksdb." + name);
  }

  /** A failure that stops writes is the answer to any write. A milder one is only in the log. */
  private String firstFailure() {
    try (WriteOptions unwaiting = new WriteOptions();
        WriteBatch nothing = new WriteBatch()) {
      db.write(unwaiting.setNoSlowdown(true), nothing);
      return logged().orElse("its LOG file says why");
    } catch (RocksDBException e) {
      return logged().orElse(String.valueOf(e.getMessage()));
    }
  }

  private Optional<String> logged() {
    try (Stream<String> lines = Files.lines(Path.of(db.getName(), "LOG"), ISO_8859_1)) {
      return lines
          .map(LOGGED_FAILURE::matcher)
          .filter(Matcher::find)
          .map(found -> found.group(1))
          .findFirst();
    } catch (IOException | UncheckedIOException elsewhere) {
      return Optional.empty();
    }
  }
}
