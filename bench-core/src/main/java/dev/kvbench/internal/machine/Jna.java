package dev.kvbench.internal.machine;

import com.sun.jna.NativeLibrary;
import java.nio.file.Path;
import oshi.SystemInfo;

/** The way to JNA, and to OSHI above it, which must be told where to unpack before they load. */
final class Jna {
  static {
    // A user id with no passwd entry has the home "?", which JNA would create in this folder.
    if (!Path.of(System.getProperty("user.home")).isAbsolute()) {
      System.getProperties().putIfAbsent("jna.tmpdir", System.getProperty("java.io.tmpdir"));
    }
  }

  private Jna() {}

  static NativeLibrary process() {
    return NativeLibrary.getProcess();
  }

  static SystemInfo system() {
    return new SystemInfo();
  }
}
