package dev.kvbench.engine.sled.internal;

import dev.kvbench.api.spi.NativeLibrary;
import dev.kvbench.api.spi.Tunable;
import dev.kvbench.engine.plugin.internal.LibraryEngine;
import java.nio.file.Path;
import java.util.List;

/** sled, through the plugin that {@code src/native/sled} builds. */
public final class SledEngine extends LibraryEngine {
  /** Called by the service loader. */
  public SledEngine() {}

  @Override
  public String name() {
    return "sled";
  }

  @Override
  protected Path defaultLibrary() {
    return NativeLibrary.unpack(SledEngine.class, "libkvbench_sled.so");
  }

  @Override
  public List<Tunable> tunables() {
    return List.of(
        Tunable.of("compression", "none", "zstd"),
        Tunable.range("block-cache-size", "8MiB", "16GiB"),
        Tunable.of("mode", "LowSpace", "HighThroughput"),
        Tunable.of("segment_size", "128KiB", "512KiB", "2MiB", "8MiB"));
  }
}
