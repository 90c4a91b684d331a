package dev.kvbench.agent.internal.boot;

import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.net.URLClassLoader;
import org.jspecify.annotations.Nullable;

/**
 * Starts the agent in a class loader of its own. All other classes lie in the jar's folder {@code
 * kvbench-isolated}, where the application cannot find them. This one is compiled for Java 8.
 */
public final class Premain {
  private static volatile @Nullable Object linker;

  private Premain() {}

  /** Never throws, since that would end the JVM. */
  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    if (linker != null) {
      System.err.println("kvbench: the agent is given twice; ignoring " + options);
      return;
    }
    try {
      URL[] folder = {Premain.class.getResource("/kvbench-isolated/")};
      linker =
          new URLClassLoader(folder, null)
              .loadClass("dev.kvbench.agent.internal.weave.Linker")
              .getMethod("install", String.class, Instrumentation.class)
              .invoke(null, options == null ? "" : options, instrumentation);
    } catch (UnsupportedClassVersionError e) {
      System.err.println(
          "kvbench: not recording: the agent needs Java 17 or newer, and this is Java "
              + System.getProperty("java.version"));
    } catch (Throwable e) {
      System.err.println("kvbench: not recording: " + (e.getCause() == null ? e : e.getCause()));
    }
  }

  /** Returns the function that links a woven call to its hook. */
  public static @Nullable Object linker() {
    return linker;
  }
}
