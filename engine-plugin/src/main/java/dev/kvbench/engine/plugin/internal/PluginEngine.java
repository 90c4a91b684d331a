package dev.kvbench.engine.plugin.internal;

import java.nio.file.Path;

/** The engine {@code plugin}: whichever library the user names. */
public final class PluginEngine extends LibraryEngine {
  /** Called by the service loader. */
  public PluginEngine() {}

  @Override
  public String name() {
    return "plugin";
  }

  @Override
  protected Path defaultLibrary() {
    throw new IllegalArgumentException(
        "a plugin needs its library, as in -e mine=plugin --set mine.library=./libmine.so");
  }
}
