package dev.kvbench.engine.sled.internal;

import dev.kvbench.api.spi.NativeLibrary;
import dev.kvbench.engine.plugin.internal.LibraryEngine;
import java.nio.file.Path;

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
}
