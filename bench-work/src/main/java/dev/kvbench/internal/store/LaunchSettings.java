package dev.kvbench.internal.store;

import java.util.List;

/** The names of a contender's settings that decide how its processes start. */
public final class LaunchSettings {
  /** Names a malloc to preload. */
  public static final String ALLOCATOR = "allocator";

  /** Limits the measured JVM's heap. */
  public static final String JVM_HEAP = "jvm-heap";

  /** Has options for the contender's JVMs, separated by spaces. */
  public static final String JVM_OPTIONS = "jvm-options";

  /** Those of the process around a store. They are kvbench's, and no engine sees them. */
  public static final List<String> PROCESS = List.of(ALLOCATOR, JVM_HEAP, JVM_OPTIONS);

  /** Names another build of the engine. A jar goes first on the class path. */
  public static final String LIBRARY = "library";

  private LaunchSettings() {}

  /** Returns whether a normalised name is one of these. */
  public static boolean has(String name) {
    return PROCESS.contains(name) || name.equals(LIBRARY);
  }
}
