package dev.kvbench.internal.report.model;

import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says why trials have no figures, in a line for each cause. */
public final class Failures {
  private Failures() {}

  /** Returns the lines of a whole run. */
  public static List<String> of(Run run) {
    return run.contests().stream()
        .flatMap(contest -> of(contest).stream().map(line -> contest.name() + ", " + line))
        .toList();
  }

  /** Returns the lines of one scenario. */
  public static List<String> of(Contest contest) {
    List<String> lines = new ArrayList<>();
    for (Side side : contest.sides()) {
      side.trials().stream()
          .filter(trial -> trial.status() != Status.OK)
          .collect(Collectors.groupingBy(Trial::status, TreeMap::new, Collectors.toList()))
          .values()
          .forEach(alike -> lines.add(line(side, alike)));
    }
    return lines;
  }

  private static String line(Side side, List<Trial> alike) {
    Trial first = alike.get(0);
    boolean failed = first.status().isFailure();
    return side.contender()
        + ": "
        + first.status()
        + (failed
            ? " in " + alike.size() + " of " + Formats.count(side.trials().size(), "repeat")
            : "")
        + (first.message() == null ? "" : ": " + first.message())
        + (failed && first.log() != null ? " (log: " + first.log() + ")" : "");
  }
}
