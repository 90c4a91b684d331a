package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Collects a warning for each flag that was given and makes no difference. */
final class IdleFlags {
  private final CommandLine command;
  private final List<String> warnings = new ArrayList<>();

  IdleFlags(CommandLine command) {
    this.command = command;
  }

  /** Notes a flag if it was given and {@code idle} holds. */
  IdleFlags when(boolean idle, String flag, String reason) {
    if (idle && command.getParseResult().hasMatchedOption(flag)) {
      warnings.add(flag + " has no effect: " + reason);
    }
    return this;
  }

  /** Notes the values that a later one on the command line replaces. */
  IdleFlags replaced() {
    ParseResult parsed = command.getParseResult();
    Map<String, String> earlier = new HashMap<>();
    Map<OptionSpec, Integer> seen = new HashMap<>();
    for (OptionSpec option : parsed.matchedOptions()) {
      List<String> values = option.originalStringValues();
      int turn = seen.merge(option, 1, Integer::sum) - 1;
      String value = turn < values.size() && option.arity().max() > 0 ? values.get(turn) : "";
      boolean setting = List.of("--set", "--sweep").contains(option.longestName());
      if (setting || !option.isMultiValue()) {
        String subject =
            setting ? Names.normalise(value.split("=", 2)[0]) : ScenarioFlags.subject(option);
        String words = option.longestName() + (value.isEmpty() ? "" : " " + Names.quote(value));
        String before = earlier.put(subject, words);
        if (before != null && !before.equals(words)) {
          warnings.add(before + " has no effect: the later " + words + " replaces it");
        }
      }
    }
    return this;
  }

  List<String> warnings() {
    return warnings;
  }

  void print() {
    warnings.forEach(warning -> command.getErr().println("warning: " + warning));
  }
}
