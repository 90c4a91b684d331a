package dev.kvbench.internal.launch;

import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.JvmCommand;
import dev.kvbench.internal.store.LaunchSettings;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The JVM options that the user gave, in the environment or by {@link ChildProcess#EXTRA_OPTION}. A
 * child reads the environment itself, so kvbench's own options must give way where they clash.
 */
public final class UserOptions implements Surrounding {
  /** Its options win over a command line's, while those of the other variables lose. */
  private static final String STRONGEST = "_JAVA_OPTIONS";

  private static final List<String> VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", STRONGEST);
  static final Pattern COLLECTOR =
      Pattern.compile("-XX:\\+Use(Serial|G1|Parallel|Z|Shenandoah|Epsilon)GC");
  private static final Pattern OPTIONS_FILE = Pattern.compile("@.+|-XX:VMOptionsFile=.+");
  static final Pattern HEAP =
      Pattern.compile("-Xm[nsx].+|-XX:((Initial|Max)HeapSize|\\w+RAMPercentage)=.+");

  /** Properties and an agent's arguments are never shown, since they may hold passwords. */
  private static final Pattern SHOWN =
      Pattern.compile("-X.+|-(javaagent|agentlib|agentpath):[^=]+|@.+");

  private final Map<String, String> environment;
  private final @Nullable String extra;

  UserOptions(Map<String, String> environment, @Nullable String extra) {
    this.environment = environment;
    this.extra = extra;
  }

  /** Returns those that this process's children get. */
  public static UserOptions here() {
    return new UserOptions(System.getenv(), System.getProperty(ChildProcess.EXTRA_OPTION));
  }

  /** Returns whether the environment names a collector, beside which a JVM refuses another. */
  public boolean chooseCollector() {
    return !collectors().isEmpty();
  }

  List<String> collectors() {
    List<String> words = VARIABLES.stream().flatMap(this::words).toList();
    // This JVM has read any file of options already.
    return (words.stream().anyMatch(OPTIONS_FILE.asMatchPredicate())
            ? ManagementFactory.getRuntimeMXBean().getInputArguments()
            : words)
        .stream().filter(COLLECTOR.asMatchPredicate()).toList();
  }

  @Override
  public void prepare(JvmCommand command) {
    if (chooseCollector() || (extra != null && COLLECTOR.matcher(extra).matches())) {
      command.options().removeIf(COLLECTOR.asMatchPredicate());
    }
    if (words(STRONGEST).anyMatch(word -> word.startsWith("-Xms"))) {
      command.options().removeIf(option -> option.startsWith("-Xmx"));
    }
    if (extra != null) {
      command.options().add(extra);
    }
  }

  @Override
  public List<String> collect() {
    List<String> warnings = new ArrayList<>();
    for (String variable : VARIABLES) {
      List<String> applied = new ArrayList<>();
      List<String> overridden = new ArrayList<>();
      words(variable)
          .map(SHOWN::matcher)
          .filter(Matcher::lookingAt)
          .map(Matcher::group)
          .forEach(
              word ->
                  (!variable.equals(STRONGEST) && HEAP.matcher(word).matches()
                          ? overridden
                          : applied)
                      .add(word));
      if (!applied.isEmpty()) {
        warnings.add(
            "%s gave the measured JVM %s, which can change its time and memory"
                .formatted(variable, String.join(" ", applied)));
      }
      if (!overridden.isEmpty()) {
        warnings.add(
            "%s has %s, but kvbench sizes the measured JVM's heap itself unless --set LABEL.%s does"
                .formatted(variable, String.join(" ", overridden), LaunchSettings.JVM_HEAP));
      }
    }
    return warnings;
  }

  private Stream<String> words(String variable) {
    return Stream.of(environment.getOrDefault(variable, "").replaceAll("[\"']", "").split("\\s+"));
  }
}
