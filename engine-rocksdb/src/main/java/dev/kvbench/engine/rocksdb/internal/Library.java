package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.NativeLibraries;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDB;
import org.rocksdb.util.Environment;

/**
 * The one RocksDB of this class loader.
 *
 * @param glueProblem why the glue cannot be used, or null if it can
 */
record Library(String version, @Nullable String glueProblem) {
  /** The majors whose C API is known to wrap its objects as the glue expects. */
  private static final int OLDEST_GLUED = 9;

  private static final int NEWEST_GLUED = 11;

  private static @Nullable Library loaded;

  /** Loads rocksdbjni, which must come from {@code jar} if one is given. */
  static synchronized Library load(@Nullable String jar) {
    if (jar != null) {
      requireSource(jar);
    }
    if (loaded == null) {
      // rocksdbjni's own loader leaves a copy in the temporary folder for each JVM that is killed.
      Path file =
          NativeLibraries.unpack(
              RocksDB.class, resource(), Environment.getJniLibraryFileName("rocksdbjni"));
      RocksDB.loadLibrary(List.of(String.valueOf(file.getParent())));
      RocksDB.Version version = RocksDB.rocksdbVersion();
      loaded = new Library(version.toString(), bindGlue(file, version.getMajor()));
    }
    return loaded;
  }

  private static String resource() {
    String name = "/" + Environment.getJniLibraryFileName("rocksdb");
    String fallback = Environment.getFallbackJniLibraryFileName("rocksdb");
    return fallback == null || RocksDB.class.getResource(name) != null ? name : "/" + fallback;
  }

  private static @Nullable String bindGlue(Path rocksdb, int major) {
    if (major < OLDEST_GLUED || major > NEWEST_GLUED) {
      return "it is not made for RocksDB " + major;
    }
    try {
      System.load(NativeLibraries.unpack(Library.class, "libkvbench_rocksdb.so").toString());
      return Glue.bind(NativeLibraries.terminated(rocksdb))
          ? null
          : "RocksDB was loaded by other code first, or lacks its C API";
    } catch (KvException | UnsatisfiedLinkError e) {
      return e.getMessage();
    }
  }

  private static void requireSource(String jar) {
    if (!jar.endsWith(".jar") || !Files.isRegularFile(Path.of(jar))) {
      throw new IllegalArgumentException(
          "library must be a rocksdbjni jar that exists, not " + Names.quote(jar));
    }
    try {
      Path source =
          Path.of(RocksDB.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (!Files.isSameFile(source, Path.of(jar))) {
        throw new IllegalArgumentException(
            "RocksDB was loaded from "
                + source
                + ", not from the library "
                + jar
                + ", which must be a rocksdbjni jar and come first on the class path");
      }
    } catch (IOException | URISyntaxException e) {
      throw new KvException("cannot tell which jar RocksDB was loaded from: " + e, e);
    }
  }
}
