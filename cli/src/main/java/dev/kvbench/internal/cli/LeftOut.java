package dev.kvbench.internal.cli;

import java.util.List;
import java.util.regex.Pattern;

/** The engines that a lean build of the jar goes without. */
final class LeftOut {
  static final List<String> ENGINES = List.of("sled", "slatedb");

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
}
