package dev.kvbench.internal.report.model;

import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.result.Trial;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One scenario, with a side for every contender of the run. */
public final class Contest {
  private final String name;
  private final List<Side> sides;
  private final Side baseline;
  private final List<Figure> figures;
  private final ScenarioParameters parameters;

  /** Groups one scenario's trials, of which there is at least one. */
  public Contest(List<Trial> trials, List<String> contenders, String baseline) {
    name = trials.get(0).scenario();
    parameters = trials.get(0).parameters();
    sides =
        contenders.stream()
            .map(
                label ->
                    new Side(
                        label,
                        trials.stream().filter(each -> each.contender().equals(label)).toList()))
            .toList();
    this.baseline = side(baseline).orElseGet(() -> new Side(baseline, List.of()));
    figures =
        sides.stream()
            .flatMap(side -> side.measured().stream())
            .flatMap(trial -> Figure.phases(trial).stream())
            .flatMap(
                phase ->
                    phase.operations().keySet().stream()
                        .map(each -> new Figure(phase.name(), each)))
            .distinct()
            .toList();
  }

  /** Returns the scenario's name. */
  public String name() {
    return name;
  }

  /** Returns the scenario's parameters. */
  public ScenarioParameters parameters() {
    return parameters;
  }

  /** Returns every contender's side, also those without trials. */
  public List<Side> sides() {
    return sides;
  }

  /** Returns the sides that have figures. */
  public List<Side> measuredSides() {
    return sides.stream().filter(side -> !side.measured().isEmpty()).toList();
  }

  /** Returns one contender's side. */
  public Optional<Side> side(String contender) {
    return sides.stream().filter(side -> side.contender().equals(contender)).findFirst();
  }

  /** Returns the figures that any side has, in order of phase. */
  public List<Figure> figures() {
    return figures;
  }

  /** Returns the names of the phases, in order. */
  public List<String> phases() {
    return figures.stream().map(Figure::phase).distinct().toList();
  }

  /** Returns a side's measure over the baseline's; nothing for the baseline itself. */
  public Optional<Estimate> ratio(Side side, Measure measure) {
    return side.contender().equals(baseline.contender())
        ? Optional.empty()
        : side.over(baseline, measure);
  }

  /** Returns the operation's name, with its phase if another phase has that operation too. */
  public String label(Figure figure) {
    boolean shared =
        figures.stream().filter(each -> each.operation().equals(figure.operation())).count() > 1;
    return shared ? figure.operation() + " (" + figure.phase() + ")" : figure.operation();
  }

  /** Returns the scenario's name, with the operation if it has several. */
  public String title(Figure figure) {
    return figures.size() == 1 ? name : name + ": " + label(figure);
  }

  /**
   * Returns one figure for each phase. A phase's operations share its time and so its ratio, which
   * must not count as several wins.
   */
  public List<Figure> onePerPhase(Predicate<Figure> wanted) {
    Set<String> seen = new HashSet<>();
    return figures.stream().filter(wanted).filter(each -> seen.add(each.phase())).toList();
  }

  /** Returns the scenario's name, with a figure's phase if it has several. */
  public String phaseTitle(Figure figure) {
    if (phases().size() == 1) {
      return name;
    }
    List<Figure> inPhase =
        figures.stream().filter(each -> each.phase().equals(figure.phase())).toList();
    return name + ": " + inPhase.stream().map(this::label).collect(Collectors.joining(" + "));
  }

  /** Returns whether a figure has a settled throughput that is worth its own line. */
  public boolean settles(Figure figure) {
    return figure.writes()
        && sides.stream().anyMatch(side -> side.values(Measure.settled(figure)).length > 0);
  }
}
