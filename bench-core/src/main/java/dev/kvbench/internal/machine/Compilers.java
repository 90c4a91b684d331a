package dev.kvbench.internal.machine;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;

/** The threads in which a JVM compiles, as the kernel shows them. */
public final class Compilers {
  private static final long POLL_NANOS = 5_000_000;
  private static final int MOST_POLLS = 200;

  private Compilers() {}

  /** Waits until none of a process's is at work, for a second at most or until an interrupt. */
  public static void await(long pid) {
    for (int polls = 0; polls < MOST_POLLS && areBusy(pid); polls++) {
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /** Returns the time that this JVM's have worked so far. */
  public static long millis() {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    return compiler == null ? 0 : compiler.getTotalCompilationTime();
  }

  private static boolean areBusy(long pid) {
    for (Task task : Task.allOf(pid)) {
      String name = task.name();
      if (task.state() == 'R'
          && (name.startsWith("C1 ") || name.startsWith("C2 ") || name.startsWith("JVMCI"))) {
        return true;
      }
    }
    return false;
  }
}
