package dev.kvbench.engine.rocksdb.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.NativeLibrary;
import dev.kvbench.api.spi.OptionText;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDB;
import org.rocksdb.WriteBatch;
import org.rocksdb.util.Environment;

/**
 * The one RocksDB of this class loader.
 *
 * @param glueProblem why the glue cannot be used, or null if it can
 */
record Library(int major, int minor, int patch, @Nullable String glueProblem) {
  /** Older releases cannot copy a row into an array that they are given. */
  private static final Library OLDEST = new Library(8, 10, 0, null);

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
      RocksDB.Version version = loadNative();
      Library found = new Library(version.getMajor(), version.getMinor(), version.getPatch(), null);
      found.requireSupported();
      loaded = new Library(found.major, found.minor, found.patch, bindGlue(found.major));
    }
    return loaded;
  }

  String version() {
    return major + "." + minor + "." + patch;
  }

  boolean isAtLeast(int otherMajor, int otherMinor) {
    return major > otherMajor || (major == otherMajor && minor >= otherMinor);
  }

  void requireSupported() {
    if (!isAtLeast(OLDEST.major, OLDEST.minor)) {
      throw tooOld(version());
    }
  }

  private static KvException tooOld(String version) {
    return new KvException(
        "the class path has rocksdbjni %s, and kvbench needs %s or later"
            .formatted(version, OLDEST.version()));
  }

  /** The application, or a class loader that shares rocksdbjni, may have loaded it already. */
  private static RocksDB.Version loadNative() {
    try {
      if (RocksDB.rocksdbVersion() == null) {
        // rocksdbjni's own loader leaves a copy in the temporary folder for each killed JVM.
        NativeLibrary.loadJni(
            NativeLibrary.unpack(
                RocksDB.class, resource(), Environment.getJniLibraryFileName("rocksdbjni")),
            Library::loadUnused);
      }
      return RocksDB.rocksdbVersion();
    } catch (NoSuchMethodError e) {
      throw tooOld("6 or older");
    }
  }

  /**
   * The JVM offers a file again once its class loader is gone. But the library stays in memory, and
   * still points into that loader's classes.
   */
  private static void loadUnused(Path file) {
    String used = "kvbench.loaded." + file;
    if (Boolean.getBoolean(used)) {
      throw new UnsatisfiedLinkError(file + " already loaded in another classloader");
    }
    RocksDB.loadLibrary(List.of(String.valueOf(file.getParent())));
    System.setProperty(used, "true");
  }

  private static String resource() {
    String name = "/" + Environment.getJniLibraryFileName("rocksdb");
    String fallback = Environment.getFallbackJniLibraryFileName("rocksdb");
    return fallback == null || RocksDB.class.getResource(name) != null ? name : "/" + fallback;
  }

  private static @Nullable String bindGlue(int major) {
    if (major < OLDEST_GLUED || major > NEWEST_GLUED) {
      return "it is not made for RocksDB " + major;
    }
    try (WriteBatch any = new WriteBatch()) {
      NativeLibrary.loadJni(
          NativeLibrary.unpack(Library.class, "libkvbench_rocksdb.so"),
          file -> System.load(file.toString()));
      return Glue.bind(any.getNativeHandle()) ? null : "this RocksDB lacks its C API";
    } catch (KvException | UnsatisfiedLinkError e) {
      return e.getMessage();
    }
  }

  private static void requireSource(String jar) {
    if (!jar.endsWith(".jar") || !Files.isRegularFile(Path.of(jar))) {
      throw new IllegalArgumentException(
          "library must be a rocksdbjni jar that exists, not " + OptionText.quote(jar));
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
