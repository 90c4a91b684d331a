package dev.kvbench.engine.tidesdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.NativeLibrary;
import dev.kvbench.api.spi.OptionText;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jnr.ffi.LibraryLoader;
import org.jspecify.annotations.Nullable;

/** A loaded TidesDB, the bundled one or a user's, and the glue through which it is called. */
record Library(Glue glue, long address, Path file, String version) {
  private static final Pattern VERSIONED_NAME = Pattern.compile(".*\\.so\\.(10\\.\\d+\\.\\d+)");
  private static final Map<String, Library> LOADED = new HashMap<>();

  /** Loads the library at {@code path}, or without one the bundled library, once. */
  static synchronized Library load(@Nullable String path) {
    if (path != null && path.isEmpty()) {
      throw new IllegalArgumentException("library must be the path of a libtidesdb.so, not ''");
    }
    return LOADED.computeIfAbsent(
        Objects.requireNonNullElse(path, ""), key -> key.isEmpty() ? bundled() : foreign(key));
  }

  /** Returns how many files the process may have open. */
  long openFileLimit() {
    return glue.kvb_open_file_limit(address);
  }

  boolean hasRangeDelete() {
    return glue.kvb_has_range_delete(address) != 0;
  }

  boolean has(Codec codec) {
    return glue.kvb_has_codec(address, codec.id()) != 0;
  }

  /** Returns the C string at the start of {@code bytes}. */
  static String text(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    return text.substring(0, text.indexOf(0));
  }

  private static Library bundled() {
    return open(bundledFile(), bundledVersion(), KvException::new);
  }

  private static Library foreign(String path) {
    if (!Files.isRegularFile(Path.of(path))) {
      throw new IllegalArgumentException(
          "the library " + OptionText.quote(path) + " is not a file");
    }
    try {
      Path file = Path.of(path).toRealPath();
      return open(file, versionOf(file), IllegalArgumentException::new);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read the library " + path + ": " + e, e);
    }
  }

  /** TidesDB cannot be asked its version, so this says how much is known, and from where. */
  private static String versionOf(Path file) throws IOException {
    String fingerprint = NativeLibrary.fingerprint(file);
    if (fingerprint.equals(NativeLibrary.fingerprint(bundledFile()))) {
      return bundledVersion();
    }
    Matcher named = VERSIONED_NAME.matcher(file.toString());
    return named.matches()
        ? named.group(1) + " (by its file name; build " + fingerprint + ")"
        : "10.x (build " + fingerprint + ")";
  }

  private static Path bundledFile() {
    return NativeLibrary.unpack(Library.class, "libtidesdb.so");
  }

  private static String bundledVersion() {
    try (InputStream text = Library.class.getResourceAsStream("/META-INF/native/tidesdb.version")) {
      return new String(Objects.requireNonNull(text).readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new KvException("cannot read TidesDB's version from its jar: " + e, e);
    }
  }

  private static Library open(Path file, String version, Function<String, RuntimeException> error) {
    // One implementation of the interface keeps its calls monomorphic.
    Glue glue = LOADED.values().stream().map(Library::glue).findAny().orElseGet(Library::loadGlue);
    byte[] message = new byte[1024];
    long address = glue.kvb_load(NativeLibrary.terminated(file), message, message.length);
    if (address == 0) {
      throw error.apply("cannot load " + file + ": " + text(message));
    }
    return new Library(glue, address, file, version);
  }

  private static Glue loadGlue() {
    Path file = NativeLibrary.unpack(Library.class, "libkvbench_tidesdb.so");
    // JNR would load the glue as global, and a plugin's calls to its own kvb_ functions would then
    // reach the glue's. It takes this handle from the cache instead.
    int local = com.kenai.jffi.Library.LAZY | com.kenai.jffi.Library.LOCAL;
    Object handle = com.kenai.jffi.Library.getCachedInstance(file.toString(), local);
    try {
      return LibraryLoader.create(Glue.class).failImmediately().load(file.toString());
    } finally {
      Reference.reachabilityFence(handle);
    }
  }
}
