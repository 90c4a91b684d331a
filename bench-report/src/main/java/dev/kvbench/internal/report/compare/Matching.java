package dev.kvbench.internal.report.compare;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Machines;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Pairing;
import dev.kvbench.internal.report.model.Rules;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Settings;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.warning.Warning;
import dev.kvbench.internal.report.warning.Warnings;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Pairs two runs' figures, and notes all that differs between the runs besides them. */
final class Matching {
  private final Run before;
  private final Run after;
  private final Set<Gated> wanted;
  private final List<String> missing = new ArrayList<>();
  private final List<Change> changes = new ArrayList<>();
  private final Set<String> differences = new LinkedHashSet<>();
  private final Set<String> unmatched = new LinkedHashSet<>();

  /** The scenarios in which each setting or parameter differs, so that it is said once. */
  private final Map<String, Set<String>> differingIn = new LinkedHashMap<>();

  Matching(Run before, Run after, Set<Gated> wanted) {
    this.wanted = wanted;
    this.before = before;
    this.after = after;
    onlyIn("old", names(before), names(after), "scenarios");
    onlyIn("new", names(after), names(before), "scenarios");
    if (!singleContenders()) {
      onlyIn("old", before.contenders(), after.contenders(), "contenders");
      onlyIn("new", after.contenders(), before.contenders(), "contenders");
    }
    for (Contest now : after.contests()) {
      before.contest(now.name()).ifPresent(then -> match(then, now));
    }
    before.contests().forEach(this::noteMissing);
    warnedOnlyOf("old", before, after);
    warnedOnlyOf("new", after, before);
    long compared = changes.stream().map(Change::scenario).distinct().count();
    differingIn.forEach(
        (what, scenarios) ->
            differences.add(
                what
                    + (scenarios.size() >= compared
                        ? ""
                        : " (in " + String.join(", ", scenarios) + ")")));
  }

  List<Change> changes() {
    return changes;
  }

  /** Returns how the machines, versions, settings and parameters differ. */
  List<String> differences() {
    return List.copyOf(differences);
  }

  /** Returns what only one of the runs has. */
  List<String> unmatched() {
    return List.copyOf(unmatched);
  }

  /** Returns what the old run measured and the new one did not. */
  List<String> missing() {
    return List.copyOf(missing);
  }

  private void noteMissing(Contest then) {
    for (Side old : then.measuredSides()) {
      Optional<Side> side =
          after
              .contest(then.name())
              .flatMap(
                  now ->
                      singleContenders()
                          ? Optional.of(now.sides().get(0))
                          : now.side(old.contender()));
      if (side.map(each -> each.measured().isEmpty()).orElse(true)) {
        missing.add(
            old.contender()
                + " in "
                + then.name()
                + ": "
                + side.map(Side::absence).orElse("not run"));
      }
    }
  }

  private static List<String> names(Run run) {
    return run.contests().stream().map(Contest::name).toList();
  }

  /** Two runs of one contender each can only mean those two, whatever their labels. */
  private boolean singleContenders() {
    return before.contenders().size() == 1 && after.contenders().size() == 1;
  }

  private void onlyIn(String which, List<String> these, List<String> others, String what) {
    List<String> only = these.stream().filter(each -> !others.contains(each)).toList();
    if (!only.isEmpty()) {
      unmatched.add(what + " only in the " + which + " run: " + String.join(", ", only));
    }
  }

  /** Such as a busy machine, which explains a loss better than the engine does. */
  private void warnedOnlyOf(String which, Run run, Run other) {
    Set<String> said =
        Warnings.of(other).stream()
            .map(Warning::gist)
            .collect(Collectors.toCollection(HashSet::new));
    Warnings.of(run).stream()
        .filter(warning -> warning.topic() == Warning.Topic.ALL && said.add(warning.gist()))
        .forEach(warning -> differences.add("only in the " + which + " run: " + warning.text()));
  }

  private void match(Contest then, Contest now) {
    for (Side side : now.sides()) {
      Optional<Side> earlier =
          singleContenders() ? Optional.of(then.sides().get(0)) : then.side(side.contender());
      if (earlier.isEmpty()) {
        continue;
      }
      Side old = earlier.get();
      if (old.measured().isEmpty() != side.measured().isEmpty()) {
        unmatched.add(
            now.name()
                + ", "
                + side.contender()
                + ": "
                + (old.measured().isEmpty()
                    ? old.absence() + " in the old run"
                    : side.absence() + " in the new run"));
      } else if (!side.measured().isEmpty()) {
        conditions(old.measured().get(0), side.measured().get(0));
        for (Gated gated : wanted) {
          gated
              .measures(now, figures(then, now))
              .forEach(
                  (operation, measure) ->
                      match(now.name(), operation, gated, new Pairing(side, old, measure)));
        }
      }
    }
  }

  /** An older run may lack the names of its mix. */
  private static List<Figure> figures(Contest then, Contest now) {
    if (then.figures().equals(now.figures())) {
      return now.figures();
    }
    Stream<Figure> totals =
        now.figures().stream().filter(each -> each.isTotal() && then.figures().contains(each));
    return Stream.of(now.recorded().stream(), then.recorded().stream(), totals)
        .flatMap(each -> each)
        .distinct()
        .toList();
  }

  private void match(String scenario, String operation, Gated gated, Pairing pairing) {
    Measure measure = pairing.measure();
    String contender = pairing.over().contender();
    Optional<Double> old = pairing.under().typical(measure);
    Optional<Double> now = pairing.over().typical(measure);
    if (old.isPresent() && now.isPresent()) {
      Rules rules = Rules.of(before.results().run().with(null, after.results().run().stopping()));
      changes.add(
          new Change(
              scenario,
              operation,
              contender,
              gated,
              measure,
              old.get(),
              now.get(),
              pairing.separate().map(rules::corrected).orElse(null),
              pairing.flaw().orElse(null)));
    } else if (old.isPresent() || now.isPresent()) {
      String figure = gated.label() + (operation.isEmpty() ? "" : " of " + operation);
      unmatched.add(scenario + ", " + contender + ": " + figure + " is not in both runs");
      if (old.isPresent()) {
        missing.add(contender + " in " + scenario + ": no " + figure);
      }
    }
  }

  private void conditions(Trial old, Trial trial) {
    String scenario = trial.scenario();
    differ(
        scenario,
        "machine: ",
        Machines.facts(before.machine(old)),
        Machines.facts(after.machine(trial)));
    differ(
        scenario,
        trial.contender() + ": ",
        Map.of("engine", before.engine(old.contender())),
        Map.of("engine", after.engine(trial.contender())));
    differ(scenario, trial.contender() + ": setting ", old.settings(), trial.settings());
    differ(scenario, "parameter ", old.parameters().values(), trial.parameters().values());
  }

  private void differ(String scenario, String lead, Map<String, ?> old, Map<String, ?> now) {
    Set<String> names = new LinkedHashSet<>(old.keySet());
    names.addAll(now.keySet());
    for (String name : names) {
      String was = Settings.show(name, Objects.toString(old.get(name), Formats.UNKNOWN));
      String is = Settings.show(name, Objects.toString(now.get(name), Formats.UNKNOWN));
      if (!was.equals(is)) {
        differingIn
            .computeIfAbsent(
                lead + name + " was " + was + ", is " + is, what -> new LinkedHashSet<>())
            .add(scenario);
      }
    }
  }
}
