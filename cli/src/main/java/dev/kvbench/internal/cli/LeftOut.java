package dev.kvbench.internal.cli;

import dev.kvbench.api.Engines;
import dev.kvbench.api.internal.Names;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The engines that a lean build of the jar goes without. */
final class LeftOut {
  static final List<String> ENGINES = List.of("sled", "slatedb");

  /** The system property with the path of {@code ./kvbench}, if that started this JVM. */
  private static final String LAUNCHER = "kvbench.launcher";

  /** The variable that tells the launcher which engine to build in. */
  private static final String ADD = "KVBENCH_ADD_ENGINE";

  private static final Pattern UNKNOWN =
      Pattern.compile(
          "unknown engine '(" + String.join("|", ENGINES) + ")'.*", Pattern.CASE_INSENSITIVE);

  private LeftOut() {}

  static String remedy(String engine) {
    return "not in this jar; './kvbench -e " + engine + "' or 'mvn verify' builds it in";
  }

  /** Keeps an error from offering another engine's name for one that is spelled right. */
  static String explain(String message) {
    return UNKNOWN.matcher(message).replaceFirst("$1 is " + remedy("$1"));
  }

  /** Fails now for an engine that the launcher can add, where only another JVM would miss it. */
  static void require(Collection<String> engines) {
    for (String engine : engines) {
      if (canAdd(Names.normalise(engine))) {
        throw Names.unknown("engine", engine, Engines.names());
      }
    }
  }

  /**
   * If a command failed for want of an engine that the launcher can add, has it do that and run the
   * command again. Engines are checked before any work, so nothing is done twice.
   *
   * @return the exit code of the second run, if there was one
   */
  static OptionalInt addAndRunAgain(Exception error, List<String> arguments) throws IOException {
    Matcher unknown = UNKNOWN.matcher(String.valueOf(error.getMessage()));
    String engine = unknown.find() ? Names.normalise(unknown.group(1)) : "";
    if (!(error instanceof IllegalArgumentException) || !canAdd(engine)) {
      return OptionalInt.empty();
    }
    ProcessBuilder launcher = new ProcessBuilder(System.getProperty(LAUNCHER)).inheritIO();
    launcher.command().addAll(arguments);
    launcher.environment().put(ADD, engine);
    try (Interruption interruption = new Interruption()) {
      Process process = launcher.start();
      try {
        process.waitFor();
      } catch (InterruptedException e) {
        interruption.acknowledge();
        process.destroy();
      }
      return OptionalInt.of(process.onExit().join().exitValue());
    }
  }

  /** An engine is asked for once, so that a build which does not bring it cannot loop. */
  private static boolean canAdd(String engine) {
    return System.getProperty(LAUNCHER) != null
        && ENGINES.contains(engine)
        && !engine.equals(System.getenv(ADD))
        && !Engines.names().contains(engine);
  }
}
