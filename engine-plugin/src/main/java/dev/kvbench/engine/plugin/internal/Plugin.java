package dev.kvbench.engine.plugin.internal;

import com.kenai.jffi.Library;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jnr.ffi.LibraryLoader;

/** A shared library that is known to implement the interface. It stays loaded for good. */
record Plugin(Path file, Library library, Functions functions) {
  private static final Map<Path, Plugin> LOADED = new ConcurrentHashMap<>();
  private static final List<String> REQUIRED =
      List.of(
          "kvb_buffer_free",
          "kvb_describe",
          "kvb_open",
          "kvb_close",
          "kvb_put",
          "kvb_get",
          "kvb_delete",
          "kvb_write",
          "kvb_cursor_open",
          "kvb_cursor_read",
          "kvb_cursor_close");

  /**
   * Loads a plugin.
   *
   * @throws IllegalArgumentException if the file is missing or is no plugin of this version
   */
  static Plugin load(Path path) {
    if (!Files.isRegularFile(path)) {
      String fault = Files.exists(path) ? " is not a file" : " does not exist";
      throw new IllegalArgumentException("the plugin library " + path.toAbsolutePath() + fault);
    }
    try {
      Path file = path.toRealPath();
      refuseIfCutShort(file);
      return LOADED.computeIfAbsent(file, Plugin::link);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read the plugin library " + path + ": " + e, e);
    }
  }

  /** Returns a function's address, or 0 if the library lacks it. */
  long address(String function) {
    return library.getSymbolAddress(function);
  }

  boolean keepsObjects() {
    return address("kvb_objects") != 0;
  }

  /** Refuses a library that lacks the function for something that it declares. */
  void require(String declared, String function) {
    if (address(function) == 0) {
      throw new IllegalArgumentException(
          "it declares " + declared + " but does not export " + function);
    }
  }

  /** Returns the error for a library that breaks the interface. */
  IllegalArgumentException unsuitable(String why) {
    return new IllegalArgumentException(file + " is not a valid kvbench plugin: " + why);
  }

  private static Plugin link(Path file) {
    // All plugins export the same names, which must not meet. JNR would load them as global, but
    // takes this handle from the cache instead.
    Library library = Library.getCachedInstance(file.toString(), Library.NOW | Library.LOCAL);
    if (library == null) {
      throw new IllegalArgumentException(
          "cannot load the plugin library as a shared library: " + Library.getLastError());
    }
    if (library.getSymbolAddress("kvb_interface_version") == 0) {
      throw new IllegalArgumentException(
          file + " is not a kvbench plugin: it does not export kvb_interface_version");
    }
    Functions functions = LibraryLoader.create(Functions.class).load(file.toString());
    int version = functions.kvb_interface_version();
    if (version != Functions.VERSION) {
      throw new IllegalArgumentException(
          "%s implements version %d of the plugin interface, and this kvbench needs version %d"
              .formatted(file, version, Functions.VERSION));
    }
    Plugin plugin = new Plugin(file, library, functions);
    List<String> missing = REQUIRED.stream().filter(name -> plugin.address(name) == 0).toList();
    if (!missing.isEmpty()) {
      throw plugin.unsuitable("it does not export " + String.join(", ", missing));
    }
    return plugin;
  }

  /** The system's loader crashes on an ELF file that ends early. Its section table comes last. */
  private static void refuseIfCutShort(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer header = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
      channel.read(header);
      boolean elf64 = header.getInt(0) == 0x464c457f && header.getShort(4) == 0x0102;
      long end = header.getLong(0x28) + (long) header.getChar(0x3a) * header.getChar(0x3c);
      if (elf64 && end > channel.size()) {
        throw new IllegalArgumentException(
            "the plugin library %s is cut short: it has %d of %d bytes"
                .formatted(file, channel.size(), end));
      }
    }
  }
}
