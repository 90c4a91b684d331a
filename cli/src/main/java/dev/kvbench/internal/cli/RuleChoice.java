package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The rules that {@code engines --only} asks for, by parts of their names. */
final class RuleChoice {
  private RuleChoice() {}

  /**
   * Returns the rules whose names hold any of the texts, or all if there is no text.
   *
   * @throws IllegalArgumentException if a text is in no name
   */
  static List<String> of(List<String> texts, List<String> rules) {
    List<String> parts = new ArrayList<>();
    for (String text : texts) {
      // A rule's own commas do not make a list of it.
      boolean whole = rules.stream().anyMatch(rule -> holds(rule, text));
      parts.addAll(whole ? List.of(text) : List.of(text.split(",", -1)));
    }
    for (String part : parts) {
      if (part.isBlank() || rules.stream().noneMatch(rule -> holds(rule, part))) {
        throw unmatched(part, rules);
      }
    }
    return rules.stream()
        .filter(rule -> parts.isEmpty() || parts.stream().anyMatch(part -> holds(rule, part)))
        .toList();
  }

  private static boolean holds(String rule, String part) {
    return rule.toLowerCase(Locale.ROOT).contains(part.strip().toLowerCase(Locale.ROOT));
  }

  private static IllegalArgumentException unmatched(String part, List<String> rules) {
    List<String> words =
        rules.stream().flatMap(rule -> Arrays.stream(rule.split("[ ,]+"))).distinct().toList();
    return new IllegalArgumentException(
        "--only: no rule has "
            + Names.quote(part)
            + " in its name; "
            + Names.nearest(part, words)
                .map(word -> "did you mean '" + word + "'?")
                .orElse("give words of the names that --check prints, such as seek,merge"));
  }
}
