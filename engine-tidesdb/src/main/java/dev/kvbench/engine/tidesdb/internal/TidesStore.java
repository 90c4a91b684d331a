package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.NativeLibrary;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** An open database with one column family. */
final class TidesStore implements EngineStore {
  private static final int MOST_VALUE_LOGS = 4096;

  private final Glue glue;
  private final long address;
  private final Failures failures;
  private final Map<String, String> settings;

  /** The sessions and flushes so far, any of which can end a memtable. */
  private final AtomicLong users = new AtomicLong();

  private volatile Duration idleWhileSettling = Duration.ZERO;

  TidesStore(Library library, Configuration configuration, Path directory) {
    glue = library.glue();
    address = glue.kvb_store_new(library.address());
    if (address == 0) {
      throw new OutOfMemoryError("no native memory for a TidesDB store");
    }
    failures = new Failures(library, address);
    configuration.applyTo(address);
    int code = glue.kvb_store_open(address, NativeLibrary.terminated(directory));
    if (code != 0) {
      String message = failures.describe("open " + directory, code);
      glue.kvb_store_close(address);
      throw code == Failures.INVALID_ARGUMENTS
          ? new IllegalArgumentException(message + "; check its options")
          : new KvException(message + adviseOnValueLogs(library, directory));
    }
    settings = configuration.effective(address);
  }

  @Override
  public EngineSession session() {
    users.incrementAndGet();
    return new TidesSession(failures);
  }

  @Override
  public void flush() {
    users.incrementAndGet();
    failures.check("flush", glue.kvb_flush(address));
  }

  @Override
  public void compact() {
    users.incrementAndGet();
    failures.check("compact", glue.kvb_compact(address));
  }

  @Override
  public void settle() {
    users.incrementAndGet();
    idleWhileSettling =
        Duration.ofNanos(
            failures.check("finish its flushes and compactions", glue.kvb_settle(address)));
  }

  @Override
  public void backup(Path directory) {
    users.incrementAndGet();
    failures.check("make a backup", glue.kvb_backup(address, NativeLibrary.terminated(directory)));
  }

  /** Includes the pauses between compactions, which only a build that cannot be woken has. */
  @Override
  public Duration idleAtEndOfSettle() {
    return idleWhileSettling;
  }

  @Override
  public Map<String, String> settings() {
    return settings;
  }

  @Override
  public Map<String, Long> statistics() {
    byte[] text = new byte[1024];
    glue.kvb_statistics(address, text, text.length);
    return Library.text(text)
        .lines()
        .map(line -> line.split("=", 2))
        .collect(Collectors.toMap(pair -> pair[0], pair -> Long.valueOf(pair[1])));
  }

  /**
   * In TidesDB 10.2.1 a commit that overlaps the end of a memtable is logged with the old one and
   * applied to the new. Once the old log is deleted, only a flush keeps those rows.
   */
  @Override
  public void close() {
    try {
      if (users.get() > 1) {
        failures.check("flush before closing", glue.kvb_flush(address));
      }
    } finally {
      glue.kvb_store_close(address);
    }
  }

  private static String adviseOnValueLogs(Library library, Path directory) {
    int files = library.glue().kvb_count_value_logs(NativeLibrary.terminated(directory));
    String cause =
        "; it opens all its "
            + files
            + " value-log files at once, and starts one in each use that separates a value";
    if (files >= MOST_VALUE_LOGS) {
      return cause + ". That is as many as TidesDB can have";
    }
    return files > library.openFileLimit() / 2
        ? cause
            + ". Raise ulimit -n, which is "
            + library.openFileLimit()
            + ", and copy the rows into a new store"
        : "";
  }
}
