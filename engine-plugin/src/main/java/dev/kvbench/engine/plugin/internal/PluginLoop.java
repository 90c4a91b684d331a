package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.spi.NativeLibrary;
import java.util.List;
import jnr.ffi.LibraryLoader;
import jnr.ffi.annotations.In;

/** Runs {@code src/native/plugin-loop} on a plugin's store. Only a calibration loads it. */
public final class PluginLoop {
  private static final List<String> FUNCTIONS =
      List.of(
          "buffer_free",
          "get",
          "put",
          "write",
          "cursor_open",
          "cursor_read",
          "cursor_close",
          "multi_get",
          "cursor_read_range");
  private static final Loop LOOP =
      LibraryLoader.create(Loop.class)
          .load(NativeLibrary.unpack(PluginLoop.class, "libkvbench_plugin_loop.so").toString());

  /** Public for JNR's sake. */
  public interface Loop {
    /** Takes a {@code struct request}, and returns whether all the work was done. */
    int kvbench_plugin_loop(@In long[] request);
  }

  private final long[] request = new long[FUNCTIONS.size() + 5];

  /** Looks the functions up now, which would otherwise slow each run of the native loop. */
  PluginLoop(Plugin plugin, long store) {
    for (int i = 0; i < FUNCTIONS.size(); i++) {
      request[i] = plugin.address("kvb_" + FUNCTIONS.get(i));
    }
    request[FUNCTIONS.size()] = store;
  }

  boolean run(int work, long first, long count, long keys) {
    long[] arguments = {work, first, count, keys};
    System.arraycopy(arguments, 0, request, request.length - arguments.length, arguments.length);
    return LOOP.kvbench_plugin_loop(request) != 0;
  }
}
