package dev.kvbench.engine.slatedb.internal;

import dev.kvbench.api.spi.NativeLibrary;
import dev.kvbench.engine.plugin.internal.LibraryEngine;
import java.nio.file.Path;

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
}
