package dev.kvbench.internal.report.warning;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds every warning of a run. */
public final class Warnings {
  private Warnings() {}

  /** Returns those about the whole run, then each scenario's. */
  public static List<Warning> of(Run run) {
    List<Warning> all = new ArrayList<>();
    run.results().run().notes().forEach(note -> all.add(Warning.ofRun(note)));
    unfinished(run).ifPresent(all::add);
    if (run.results().environment().shards().values().stream().distinct().count() > 1) {
      all.add(
          Warning.ofRun(
              "the trials ran on machines that differ, so only figures from one machine compare"));
    }
    run.contenders().forEach(label -> mixedVersions(run, label).ifPresent(all::add));
    for (Contest contest : run.contests()) {
      Findings findings = new Findings(contest);
      Fairness.check(findings);
      Conditions.check(run, findings);
      Sampling.check(findings);
      all.addAll(findings.warnings());
    }
    return List.copyOf(all);
  }

  /** A library can be replaced before a run is resumed, or differ between shards. */
  private static Optional<Warning> mixedVersions(Run run, String contender) {
    List<String> versions =
        run.results().trials().stream()
            .filter(trial -> trial.contender().equals(contender))
            .flatMap(trial -> Stream.ofNullable(trial.engineVersion()))
            .distinct()
            .toList();
    return versions.size() < 2
        ? Optional.empty()
        : Optional.of(
            Warning.ofRun(
                "the trials of "
                    + contender
                    + " ran on different versions of its engine: "
                    + String.join(", ", versions)));
  }

  private static Optional<Warning> unfinished(Run run) {
    RunDescription plan = run.results().run();
    if (plan.plan() == null) {
      return Optional.empty();
    }
    // A shard lists the other shards' scenarios too.
    long scenarios = plan.shard() == null ? plan.scenarios().size() : run.contests().size();
    long planned = scenarios * plan.contenders().size() * plan.repeats();
    long done =
        run.contests().stream()
            .flatMap(contest -> contest.sides().stream())
            .mapToLong(side -> accountedFor(side, plan.repeats()))
            .sum();
    return done >= planned
        ? Optional.empty()
        : Optional.of(
            Warning.ofRun(
                "the run is incomplete: %s of %s did not run"
                    .formatted(Formats.count(planned - done), Formats.count(planned, "trial"))));
  }

  /** What an engine does not support need not be tried again. */
  private static int accountedFor(Side side, int repeats) {
    return side.trials().stream().anyMatch(trial -> trial.status() == Status.UNSUPPORTED)
        ? repeats
        : Math.min(repeats, side.trials().size());
  }
}
