package dev.kvbench.agent.internal.app;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Runs applications and their rocksdbjni in a loader that cannot see the class path. */
public final class Container {
  private Container() {}

  /** Takes the jar of rocksdbjni, then main classes. */
  public static void main(String[] args) throws Exception {
    for (String hidden : new String[] {"org.objectweb.asm.Type", "dev.kvbench.api.Bytes"}) {
      if (ClassLoader.getSystemResource(hidden.replace('.', '/') + ".class") != null) {
        throw new AssertionError(hidden + " is on the application's class path");
      }
    }
    URL[] path = {
      Container.class.getProtectionDomain().getCodeSource().getLocation(),
      Path.of(args[0]).toUri().toURL()
    };
    ClassLoader loader = new URLClassLoader(path, null);
    loader.loadClass("org.rocksdb.RocksDB").getMethod("loadLibrary").invoke(null);
    for (int i = 1; i < args.length; i++) {
      loader.loadClass(args[i]).getMethod("main", String[].class).invoke(null, (Object) args);
    }
  }
}
