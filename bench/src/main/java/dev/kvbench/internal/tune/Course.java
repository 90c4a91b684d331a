package dev.kvbench.internal.tune;

import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.spi.Tunable;
import dev.kvbench.internal.report.model.Footprint;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Goal;
import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.result.Tuning;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Contenders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * One contender's search so far. Its trials are all its state: the first is of the defaults, and
 * each holds its candidate as a point of a sweep.
 */
final class Course {
  /** An effect must be this many deviations from none to be called clear. */
  private static final double CLEAR = 2;

  private final Contender contender;
  private final Goal goal;
  private final long limitBytes;
  private final List<Trial> trials;
  private final Trial first;
  private final List<Axis> axes;

  /** Takes the trials of all contenders, once each has had one. */
  Course(Contender contender, Terms terms, List<Trial> all) {
    this.contender = contender;
    goal = terms.goal();
    limitBytes = terms.limitBytes(all);
    trials = all.stream().filter(trial -> trial.contender().equals(contender.label())).toList();
    first = trials.get(0);
    axes =
        goal.of(first).isEmpty()
            ? List.of()
            : terms.ranges().of(contender.label()).stream()
                .flatMap(option -> axis(option).stream())
                .toList();
  }

  Contender contender() {
    return contender;
  }

  int trials() {
    return trials.size();
  }

  boolean isSearched() {
    return !axes.isEmpty();
  }

  /** Leaves out the first trial, which may have prepared a trace for all. */
  double seconds() {
    return Round.lengths(trials.subList(1, trials.size())).sum();
  }

  /** Returns how long a trial of the defaults takes. */
  double usualSeconds() {
    return usualSeconds(Map.of()).orElse(0);
  }

  /** Returns the same for any settings, if they have been tried. */
  OptionalDouble usualSeconds(Map<String, String> changes) {
    return Round.lengths(trials.stream().filter(trial -> changes(trial).equals(changes)).toList())
        .min();
  }

  /** Returns the settings to try when this share of its time is spent; nothing once it is over. */
  Optional<Map<String, String>> next(double progress, long seed) {
    return isSearched()
        ? new Explorer(seen(), each -> fits(first.settings(), each.changes()), seed)
            .next(progress)
            .map(Candidate::changes)
        : Optional.empty();
  }

  /** Returns the search with its winner. */
  Tuning.Search conclusion(String winnerLabel) {
    List<Tuning.Option> options = new ArrayList<>();
    if (isSearched()) {
      Standings standings = new Standings(seen());
      Surface surface = standings.measured();
      for (int axis = 0; axis < axes.size(); axis++) {
        options.add(option(axis, standings.leader(), surface));
      }
    }
    boolean won = options.stream().anyMatch(option -> option.best() != null);
    return new Tuning.Search(
        contender.label(),
        won ? winnerLabel : null,
        seconds(),
        options,
        trials.stream().map(this::step).toList());
  }

  private Tuning.Option option(int index, Candidate winner, Surface surface) {
    Axis axis = axes.get(index);
    boolean changed = winner.at(index) != axis.home();
    Surface.Belief lead = surface.lead(winner, winner.without(index));
    return new Tuning.Option(
        axis.name(),
        axis.values(),
        axis.values().get(axis.home()),
        changed ? axis.values().get(winner.at(index)) : null,
        changed ? Math.exp(goal.sign() * lead.mean()) : null,
        changed && Math.abs(lead.mean()) > CLEAR * lead.deviation());
  }

  /** Returns what the latest trial showed. */
  Tuning.Step latest() {
    return step(trials.get(trials.size() - 1));
  }

  /** Returns whether the latest trial did better than all before it that were not dropped. */
  boolean isRecord() {
    List<Observation> seen = seen();
    double latest = seen.get(seen.size() - 1).score();
    return seen.stream().filter(each -> !each.dropped()).noneMatch(each -> each.score() > latest);
  }

  private Tuning.Step step(Trial trial) {
    Optional<Double> memory = new Footprint().of(trial);
    String durability = CommonSetting.DURABILITY.key();
    String dropped = null;
    if (trial.status() != Status.OK) {
      dropped = trial.status() + ": " + trial.message();
    } else if (goal.of(trial).isEmpty()) {
      dropped = "it has no " + goal.label();
    } else if (!Objects.equals(
        trial.settings().get(durability), first.settings().get(durability))) {
      dropped = "it changes the durability to " + trial.settings().get(durability);
    } else if (memory.orElse(0.0) > (double) limitBytes) {
      dropped = "over the memory limit with " + Formats.bytes(memory.orElseThrow());
    }
    return new Tuning.Step(
        changes(trial),
        goal.of(trial).orElse(null),
        memory.map(Double::longValue).orElse(null),
        dropped);
  }

  private List<Observation> seen() {
    List<Observation> seen = new ArrayList<>();
    for (Trial trial : trials) {
      double score =
          goal.of(trial).map(figure -> goal.sign() * Math.log(figure)).orElse(Double.NaN);
      seen.add(
          new Observation(
              trial.repeat(),
              Candidate.of(axes, changes(trial)),
              score,
              step(trial).dropped() != null));
    }
    return seen;
  }

  /** Leaves out the values that could never keep to the memory limit. */
  private Optional<Axis> axis(Tunable option) {
    String initial =
        Stream.of(first.settings(), contender.settings())
            .flatMap(settings -> settings.entrySet().stream())
            .filter(each -> Names.normalise(each.getKey()).equals(Names.normalise(option.name())))
            .map(Map.Entry::getValue)
            .filter(value -> !value.isBlank())
            .findFirst()
            .orElse(Axis.UNKNOWN);
    List<String> values =
        option.values().stream()
            .filter(value -> fits(Map.of(), Map.of(option.name(), value)))
            .toList();
    return values.isEmpty()
        ? Optional.empty()
        : Optional.of(new Axis(new Tunable(option.name(), values), initial))
            .filter(axis -> axis.values().size() > 1);
  }

  private boolean fits(Map<String, String> others, Map<String, String> changes) {
    Map<String, String> settings = new HashMap<>(others);
    changes.forEach((name, value) -> Contenders.put(settings, name, value));
    return Footprint.promised(settings) <= limitBytes;
  }

  private static Map<String, String> changes(Trial trial) {
    return trial.parameters().sweep();
  }
}
