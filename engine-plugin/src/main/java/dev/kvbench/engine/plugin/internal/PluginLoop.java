package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.internal.NativeLibraries;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import jnr.ffi.LibraryLoader;
import jnr.ffi.annotations.In;

/** Runs {@code src/native/plugin-loop} on a plugin's store. Only a calibration loads it. */
public final class PluginLoop {
  private static final Loop LOOP =
      LibraryLoader.create(Loop.class)
          .load(NativeLibraries.unpack(PluginLoop.class, "libkvbench_plugin_loop.so").toString());

  /** Public for JNR's sake. */
  public interface Loop {
    /** Takes a {@code struct request}, and returns whether all the work was done. */
    int kvbench_plugin_loop(@In long[] request);
  }

  private PluginLoop() {}

  static boolean run(Plugin plugin, long store, int work, long first, long count, long keys) {
    LongStream functions =
        Stream.of("buffer_free", "get", "write", "cursor_open", "cursor_read", "cursor_close")
            .mapToLong(name -> plugin.address("kvb_" + name));
    LongStream request =
        LongStream.concat(functions, LongStream.of(store, work, first, count, keys));
    return LOOP.kvbench_plugin_loop(request.toArray()) != 0;
  }
}
