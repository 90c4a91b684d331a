package dev.kvbench.internal.process;

import dev.kvbench.api.internal.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Explains why a child process ended. */
final class Death {
  private static final int SIGNALLED = 128;
  private static final int KILL = 9;
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          1, "SIGHUP", 2, "SIGINT", 4, "SIGILL", 6, "SIGABRT", 7, "SIGBUS", 8, "SIGFPE", 11,
          "SIGSEGV", 15, "SIGTERM", 25, "SIGXFSZ");

  private Death() {}

  /** Returns whether the signal is one that a terminal or a scheduler sends a whole job. */
  static boolean isInterruption(int exitCode) {
    return Set.of(1, 2, 15).contains(exitCode - SIGNALLED);
  }

  static String cause(int exitCode, String log) {
    List<String> lines = log.lines().toList();
    int frame = lines.indexOf("# Problematic frame:");
    Optional<String> signal =
        lines.stream().filter(line -> line.matches("# +SIG[A-Z]+ .*")).findFirst();
    if (signal.isPresent()) {
      String place =
          frame >= 0 && frame + 1 < lines.size()
              ? " in " + lines.get(frame + 1).replaceFirst("# *\\w? +", "")
              : "";
      return "the process died of " + signal.get().replaceFirst("# +(\\w+).*", "$1") + place;
    }
    if (log.contains("insufficient memory for the Java Runtime")
        || log.contains("std::bad_alloc")) {
      return "the process ran out of memory";
    }
    if (exitCode == SIGNALLED + KILL) {
      return "the process was killed (SIGKILL), as the kernel does when memory runs out";
    }
    String last =
        lines.isEmpty() ? "" : "; its last words: " + Names.quote(lines.get(lines.size() - 1));
    return exitCode > SIGNALLED
        ? "the process died of "
            + SIGNALS.getOrDefault(exitCode - SIGNALLED, "signal " + (exitCode - SIGNALLED))
            + last
        : "the process ended with exit code " + exitCode + last;
  }
}
