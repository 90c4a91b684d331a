package dev.kvbench.agent.internal.weave;

import java.net.URL;
import java.net.URLClassLoader;
import org.jspecify.annotations.Nullable;

/** Loads the hooks anew, against the rocksdbjni of one of the application's class loaders. */
final class HookLoader extends URLClassLoader {
  static final String PACKAGE = "dev.kvbench.agent.internal.rocks.";

  private final @Nullable ClassLoader application;

  HookLoader(@Nullable ClassLoader application) {
    super(
        new URL[] {HookLoader.class.getProtectionDomain().getCodeSource().getLocation()},
        HookLoader.class.getClassLoader());
    this.application = application;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.startsWith("org.rocksdb.")) {
      return Class.forName(name, false, application);
    }
    if (!name.startsWith(PACKAGE)) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? findClass(name) : loaded;
    }
  }
}
