package dev.kvbench.internal.report.warning;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts the trials' own warnings beside the phases and contenders that they are about. */
final class Remarks {
  /** An engine of another design lacks most settings, which is one warning and not seven. */
  private static final Pattern LACKING = Pattern.compile("(\\S+) is replaced by n/a: (.*)");

  private Remarks() {}

  /** A trial's warning, less the words that name its phase. */
  private record Remark(@Nullable String phase, String text) {
    static Remark of(String warning, List<String> phases) {
      return phases.stream()
          .map(phase -> new Remark(phase, without(phase, warning)))
          .filter(each -> !each.text.equals(warning))
          .findFirst()
          .orElse(new Remark(null, warning));
    }
  }

  static void check(Findings findings) {
    Contest contest = findings.contest();
    Map<Remark, Map<String, String>> evidence = new LinkedHashMap<>();
    for (Side side : contest.measuredSides()) {
      remarks(side, contest.phases())
          .forEach(
              (remark, why) ->
                  evidence
                      .computeIfAbsent(remark, each -> new HashMap<>())
                      .put(side.contender(), why));
    }
    evidence.forEach(
        (remark, byContender) ->
            findings.check(
                remark.phase,
                remark.text,
                side -> Optional.ofNullable(byContender.get(side.contender()))));
  }

  /** Returns whether a trial already says why it has another value than was asked for. */
  static boolean explainSubstitute(Trial trial, String setting) {
    return trial.warnings().stream()
        .anyMatch(remark -> remark.startsWith(setting + " is replaced by "));
  }

  /** Repeats make the same remark with other numbers, which is said once with their range. */
  private static Map<Remark, String> remarks(Side side, List<String> phases) {
    Map<Remark, List<String>> alike = new LinkedHashMap<>();
    Map<String, String> lacking = new LinkedHashMap<>();
    for (String warning :
        side.measured().stream().flatMap(trial -> trial.warnings().stream()).distinct().toList()) {
      Matcher lack = LACKING.matcher(warning);
      if (lack.matches()) {
        lacking.put(lack.group(1), lack.group(2));
      } else if (!Reclaiming.covers(warning)) {
        Remark remark = Remark.of(warning, phases);
        alike
            .computeIfAbsent(
                new Remark(remark.phase, Numbers.without(remark.text)), gist -> new ArrayList<>())
            .add(remark.text);
      }
    }
    Map<Remark, String> remarks = new LinkedHashMap<>();
    alike.forEach(
        (gist, texts) -> remarks.put(new Remark(gist.phase, Numbers.spanning(texts)), ""));
    if (!lacking.isEmpty()) {
      remarks.put(
          new Remark(null, "the engine has nothing like " + String.join(", ", lacking.keySet())),
          String.join("; ", new LinkedHashSet<>(lacking.values())));
    }
    return remarks;
  }

  private static String without(String phase, String text) {
    return text.replaceFirst(" (of|in) phase " + Pattern.quote(phase) + "(?=[,:]|$)", "");
  }
}
