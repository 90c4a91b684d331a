package dev.kvbench.api.spi;

import dev.kvbench.api.internal.NativeLibraries;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Turns a shared library inside an engine's jar into a file that can be loaded. Each content is
 * unpacked once, and appears whole or not at all.
 */
public final class NativeLibrary {
  private NativeLibrary() {}

  /** Unpacks {@code META-INF/native/PLATFORM/fileName} from the jar of {@code owner}. */
  public static Path unpack(Class<?> owner, String fileName) {
    return NativeLibraries.unpack(owner, fileName);
  }

  /** Unpacks any resource of the jar of {@code owner} as {@code fileName}. */
  public static Path unpack(Class<?> owner, String resource, String fileName) {
    return NativeLibraries.unpack(owner, resource, fileName);
  }

  /**
   * Has {@code load} load an unpacked JNI library, and returns the file that it took. The JVM gives
   * a file to one class loader only, so each further one gets a copy.
   */
  public static Path loadJni(Path unpacked, Consumer<Path> load) {
    return NativeLibraries.loadJni(unpacked, load);
  }

  /** Returns a short text that tells one file's content from another's. */
  public static String fingerprint(Path file) throws IOException {
    return NativeLibraries.fingerprint(file);
  }

  /** Returns a path as C expects it: the file system's own bytes, then a zero. */
  public static byte[] terminated(Path path) {
    return NativeLibraries.terminated(path);
  }

  /** Returns the system and processor as {@code uname} names them, such as linux-x86_64. */
  public static String platform() {
    return NativeLibraries.platform();
  }
}
