package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.NativeLibrary;
import java.nio.file.Path;
import jnr.ffi.LibraryLoader;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.Meta;
import org.lmdbjava.TargetName;

/**
 * The one LMDB of this class loader, and the glue if that can be used with it.
 *
 * @param functions the address of the glue's {@code struct lmdb}
 * @param glueProblem why there is no glue, or empty
 */
record Library(String version, @Nullable Glue glue, long functions, String glueProblem) {
  private static final String LIBRARY_PROPERTY = "lmdbjava.native.lib";

  private static @Nullable Library loaded;

  static synchronized Library load() {
    if (loaded == null) {
      String version = loadLmdb();
      try {
        loaded = glued(version);
      } catch (KvException | LinkageError e) {
        loaded = new Library(version, null, 0, String.valueOf(e.getMessage()));
      }
    }
    return loaded;
  }

  /**
   * Left alone, lmdbjava would unpack a new copy for each JVM, which a killed one leaves behind.
   */
  private static String loadLmdb() {
    String platform = NativeLibrary.platform();
    boolean unpack = platform.startsWith("linux-") && System.getProperty(LIBRARY_PROPERTY) == null;
    if (unpack) {
      String resource = "/org/lmdbjava/native/" + platform.substring(6) + "-linux-gnu.so";
      Path library = NativeLibrary.unpack(Meta.class, resource, "liblmdb.so");
      System.setProperty(LIBRARY_PROPERTY, library.toString());
    }
    try {
      Meta.Version version = Meta.version();
      return version.major + "." + version.minor + "." + version.patch;
    } finally {
      if (unpack) {
        System.clearProperty(LIBRARY_PROPERTY);
      }
    }
  }

  private static Library glued(String version) {
    Path file = NativeLibrary.unpack(Library.class, "libkvbench_lmdb.so");
    if (!Handles.available()) {
      throw new KvException("it is not made for the lmdbjava on the class path");
    }
    if (!TargetName.IS_EXTERNAL) {
      throw new KvException("lmdbjava was loaded by other code first");
    }
    Glue glue = LibraryLoader.create(Glue.class).failImmediately().load(file.toString());
    Path lmdb = Path.of(TargetName.RESOLVED_FILENAME);
    long functions = glue.kvbench_lmdb_bind(NativeLibrary.terminated(lmdb));
    if (functions == 0) {
      throw new KvException("it cannot find LMDB's functions in " + lmdb);
    }
    return new Library(version, glue, functions, "");
  }
}
