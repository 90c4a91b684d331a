package dev.kvbench.internal.report.warning;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Trial;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the trials' own warnings beside the phases and contenders that they are about. */
final class Remarks {
  /** An engine of another design lacks most settings, which is one warning and not seven. */
  private static final Pattern LACKING = Pattern.compile("(\\S+) is replaced by n/a: (.*)");

  private Remarks() {}

  static void check(Findings findings) {
    Contest contest = findings.contest();
    Map<String, Map<String, String>> evidence = new LinkedHashMap<>();
    for (Side side : contest.measuredSides()) {
      remarks(side)
          .forEach(
              (text, why) ->
                  evidence
                      .computeIfAbsent(text, each -> new HashMap<>())
                      .put(side.contender(), why));
    }
    evidence.forEach(
        (text, byContender) -> {
          String phase =
              contest.phases().stream()
                  .filter(each -> !without(each, text).equals(text))
                  .findFirst()
                  .orElse(null);
          findings.check(
              phase,
              phase == null ? text : without(phase, text),
              side -> Optional.ofNullable(byContender.get(side.contender())));
        });
  }

  /** Returns whether a trial already says why it has another value than was asked for. */
  static boolean explainSubstitute(Trial trial, String setting) {
    return trial.warnings().stream()
        .anyMatch(remark -> remark.startsWith(setting + " is replaced by "));
  }

  /** Repeats make the same remark with slightly different numbers; the first stands for all. */
  private static Map<String, String> remarks(Side side) {
    Map<String, String> remarks = new LinkedHashMap<>();
    Map<String, String> lacking = new LinkedHashMap<>();
    Set<String> said = new HashSet<>();
    for (String remark :
        side.measured().stream().flatMap(trial -> trial.warnings().stream()).distinct().toList()) {
      Matcher lack = LACKING.matcher(remark);
      if (lack.matches()) {
        lacking.put(lack.group(1), lack.group(2));
      } else if (said.add(Warning.gist(remark))) {
        remarks.put(remark, "");
      }
    }
    if (!lacking.isEmpty()) {
      remarks.put(
          "the engine has nothing like " + String.join(", ", lacking.keySet()),
          String.join("; ", new LinkedHashSet<>(lacking.values())));
    }
    return remarks;
  }

  private static String without(String phase, String text) {
    return text.replaceFirst(" (of|in) phase " + Pattern.quote(phase) + "(?=[,:]|$)", "");
  }
}
