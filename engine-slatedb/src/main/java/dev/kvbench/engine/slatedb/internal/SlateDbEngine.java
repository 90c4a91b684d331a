package dev.kvbench.engine.slatedb.internal;

import dev.kvbench.api.spi.NativeLibrary;
import dev.kvbench.api.spi.Tunable;
import dev.kvbench.engine.plugin.internal.LibraryEngine;
import java.nio.file.Path;
import java.util.List;

/** SlateDB, through the plugin that {@code src/native/slatedb} builds. */
public final class SlateDbEngine extends LibraryEngine {
  /** Called by the service loader. */
  public SlateDbEngine() {}

  @Override
  public String name() {
    return "slatedb";
  }

  @Override
  protected Path defaultLibrary() {
    return NativeLibrary.unpack(SlateDbEngine.class, "libkvbench_slatedb.so");
  }

  @Override
  public List<Tunable> tunables() {
    return List.of(
        Tunable.of("compression", "none", "lz4", "zstd"),
        Tunable.range("memtable-size", "4MiB", "1GiB"),
        Tunable.range("block-cache-size", "8MiB", "16GiB"),
        Tunable.of("background-threads", "2", "4", "8", "16"),
        Tunable.of("bloom-filters", "true", "false"));
  }
}
