package dev.kvbench.internal.report.warning;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A reason to doubt some figures.
 *
 * @param scenario null if it touches the whole run
 * @param phase null if it touches all of the scenario
 * @param operation null if it touches all of the phase
 * @param contender null if it touches all of them
 * @param text the same wherever this reason applies, so that a report can say it once
 * @param evidence the numbers behind it in this place; may be empty
 */
public record Warning(
    Topic topic,
    @Nullable String scenario,
    @Nullable String phase,
    @Nullable String operation,
    @Nullable String contender,
    String text,
    String evidence) {

  /** The figures that a warning stands beside. */
  public enum Topic {
    ALL,
    SETTLED,
    LATENCY,
    DISK_WRITES
  }

  static Warning ofRun(String text) {
    return new Warning(Topic.ALL, null, null, null, null, text, "");
  }

  /** Returns the text with its evidence. */
  public String explanation() {
    return evidence.isEmpty() ? text : text + " (" + evidence + ")";
  }

  /** Returns the explanation with what it touches in front. */
  public String sentence() {
    return join(
        ": ",
        join(", ", scenario, phase == null ? null : "phase " + phase, operation, contender),
        explanation());
  }

  /** Returns the phase, the contender and the evidence, for a place that names the scenario. */
  public String detail() {
    return join(": ", join(", ", phase, operation, contender), evidence);
  }

  private static String join(String separator, @Nullable String... parts) {
    return Stream.of(parts)
        .filter(part -> part != null && !part.isEmpty())
        .collect(Collectors.joining(separator));
  }

  /** Returns the text without its numbers, which is equal for one remark made by many trials. */
  public String gist() {
    return Numbers.without(text);
  }
}
