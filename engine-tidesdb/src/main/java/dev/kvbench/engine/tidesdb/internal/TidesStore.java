package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.api.internal.NativeLibraries;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/**
 * An open database with one column family.
 *
 * @param users the sessions and flushes so far, any of which can end a memtable
 */
record TidesStore(Library library, long address, Map<String, String> settings, AtomicLong users)
    implements EngineStore {
  static TidesStore open(Library library, Configuration configuration, Path directory) {
    long address = library.glue().kvb_store_new(library.address());
    if (address == 0) {
      throw new OutOfMemoryError("no native memory for a TidesDB store");
    }
    configuration.applyTo(address);
    int code = library.glue().kvb_store_open(address, NativeLibraries.terminated(directory));
    if (code != 0) {
      library.glue().kvb_store_close(address);
      KvException failure = library.failure("open " + directory, code);
      throw code == Library.INVALID_ARGUMENTS
          ? new IllegalArgumentException(failure.getMessage() + "; check its options", failure)
          : failure;
    }
    return new TidesStore(library, address, configuration.effective(address), new AtomicLong());
  }

  @Override
  public EngineSession session() {
    users.incrementAndGet();
    return new TidesSession(library, address);
  }

  @Override
  public void flush() {
    users.incrementAndGet();
    library.check("flush", library.glue().kvb_flush(address));
  }

  @Override
  public void compact() {
    users.incrementAndGet();
    library.check("compact", library.glue().kvb_compact(address));
  }

  @Override
  public void settle() {
    users.incrementAndGet();
    library.check("finish its flushes and compactions", library.glue().kvb_settle(address));
  }

  @Override
  public Map<String, Long> statistics() {
    byte[] text = new byte[1024];
    library.glue().kvb_statistics(address, text, text.length);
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
    long flushed = users.get() > 1 ? library.glue().kvb_flush(address) : 0;
    library.check("close", library.glue().kvb_store_close(address));
    library.check("flush before closing", flushed);
  }
}
