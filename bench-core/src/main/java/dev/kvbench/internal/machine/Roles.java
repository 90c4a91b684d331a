package dev.kvbench.internal.machine;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Which of a measured process's threads do what, by the kernel's ids. Names cannot tell, since a
 * native thread inherits that of the thread that starts it.
 *
 * @param callers the threads that run a phase's operations
 * @param main the thread that reports to the parent, and has the engine settle
 */
public record Roles(Set<String> callers, String main) implements Serializable {
  /** As the kernel has them, cut to 15 characters. None of these threads calls an engine. */
  private static final Pattern JVM =
      Pattern.compile(
          "(C1|C2) Compiler|JVMCI|VM (Thread|Periodic)|GC Thread#|G1 |Z[A-Z][a-z]|X[A-Z][a-z]|RuntimeWorker"
              + "|Shenandoah|Sweeper thread|Service Thread|Monitor Deflati|JFR |kvbench-(progres|listene)");

  /** Returns the kernel's id of the calling thread. */
  public static String current() {
    try {
      return new File("/proc/thread-self").getCanonicalFile().getName();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns whether a thread of this name is the JVM's or kvbench's own. */
  public static boolean isOfJvm(String name) {
    return JVM.matcher(name).lookingAt();
  }
}
