package dev.kvbench.internal.report.model;

import dev.kvbench.internal.report.stats.Estimate;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.Trial;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One scenario, with a side for every contender of the run. */
public final class Contest {
  private final String name;
  private final List<Side> sides;
  private final Side baseline;
  private final Rules rules;
  private final List<Figure> recorded;
  private final List<Figure> figures;
  private final ScenarioParameters parameters;

  /** Groups one scenario's trials, of which there is at least one. */
  public Contest(List<Trial> trials, List<String> contenders, String baseline) {
    this(trials, contenders, baseline, Rules.USUAL);
  }

  /** Groups the trials of a run that has its own rules. */
  public Contest(List<Trial> trials, List<String> contenders, String baseline, Rules rules) {
    this.rules = rules;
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
    recorded =
        measured()
            .flatMap(
                trial ->
                    limit().isPresent()
                        ? Search.phase(trial).stream()
                        : Figure.phases(trial).stream())
            .flatMap(
                phase ->
                    phase.operations().keySet().stream()
                        .map(each -> new Figure(phase.name(), each)))
            .distinct()
            .toList();
    figures = phases().stream().flatMap(this::shownOf).toList();
  }

  private Stream<Figure> shownOf(String phase) {
    List<Figure> operations =
        recorded.stream()
            .filter(figure -> figure.phase().equals(phase))
            .flatMap(this::asWritten)
            .toList();
    // Totals without phases do not say that their operations shared the time.
    boolean mixed = operations.size() > 1 && measured().noneMatch(each -> each.phases().isEmpty());
    return Stream.concat(
        operations.stream(), Stream.ofNullable(mixed ? Figure.total(phase) : null));
  }

  /** Trials from several runs compare under the mix's names only if all of them have those. */
  private Stream<Figure> asWritten(Figure figure) {
    List<Set<String>> names =
        measured()
            .flatMap(trial -> figure.in(trial).stream())
            .map(result -> result.asWritten().keySet())
            .toList();
    return names.isEmpty() || names.contains(Set.<String>of())
        ? Stream.of(figure)
        : names.stream()
            .flatMap(Set::stream)
            .distinct()
            .map(name -> new Figure(figure.phase(), figure.operation(), name));
  }

  private Stream<Trial> measured() {
    return sides.stream().flatMap(side -> side.measured().stream());
  }

  /** Returns the scenario's name. */
  public String name() {
    return name;
  }

  /** Returns the scenario's parameters. */
  public ScenarioParameters parameters() {
    return parameters;
  }

  /** Returns the latency limit, if each trial here is the outcome of a search under one. */
  public Optional<LatencyLimit> limit() {
    return LatencyLimit.of(parameters);
  }

  /** Returns what a search found. The scenario must have figures. */
  public Measure highestRate() {
    return Measure.throughput(onePerPhase(figure -> true).get(0));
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

  /** Returns the operations that any side has, under the names that results count them by. */
  public List<Figure> recorded() {
    return recorded;
  }

  /** Returns a phase's figures but its total. */
  public List<Figure> operationsOf(String phase) {
    return figures.stream().filter(each -> each.phase().equals(phase) && !each.isTotal()).toList();
  }

  /** Returns what reports show, by phase: the operations as the user named them, then a total. */
  public List<Figure> figures() {
    return figures;
  }

  /** Returns the names of the phases, in order. */
  public List<String> phases() {
    return recorded.stream().map(Figure::phase).distinct().toList();
  }

  /** Returns the side that the others are compared with. */
  public Side baseline() {
    return baseline;
  }

  /** Returns the share within which two figures count as the same. */
  public double margin() {
    return rules.margin();
  }

  /** Returns a side's measure over the baseline's. */
  public Optional<Estimate> ratio(Side side, Measure measure) {
    return ratio(side, baseline, measure);
  }

  /**
   * Returns one side's measure over another's; nothing for a side over itself or for mere bounds.
   */
  public Optional<Estimate> ratio(Side side, Side under, Measure measure) {
    return side.contender().equals(under.contender())
        ? Optional.empty()
        : new Pairing(side, under, measure).ratio().map(rules::corrected);
  }

  /** Returns why a side's ratio to the baseline has no verdict, however well the repeats agree. */
  public Optional<String> withheld(Side side, Measure measure) {
    return withheld(side, baseline, measure);
  }

  /** Returns the same for any two sides. */
  public Optional<String> withheld(Side side, Side under, Measure measure) {
    return new Pairing(side, under, measure).flaw();
  }

  /**
   * Returns the figure to show beside a ratio. Repeats without a partner are in no ratio, so they
   * are left out here too, and a side's figure over the baseline's is always its ratio.
   */
  public Optional<Double> typical(Side side, Measure measure) {
    List<Side> others = sides.stream().filter(each -> !each.equals(baseline)).toList();
    Optional<Double> base = baseline.pairedWithAny(others).typical(measure);
    return side.equals(baseline)
        ? base
        : ratio(side, measure)
            .flatMap(ratio -> base.map(value -> value * ratio.ratio()))
            .or(() -> side.typical(measure));
  }

  /** Returns the operation's name, with its phase if another phase has that operation too. */
  public String label(Figure figure) {
    boolean shared =
        (figures.contains(figure) ? figures : recorded)
                .stream().filter(each -> each.name().equals(figure.name())).count()
            > 1;
    return shared ? figure.name() + " (" + figure.phase() + ")" : figure.name();
  }

  /** Returns the scenario's name, with the operation if it has several. */
  public String title(Figure figure) {
    return figures.size() == 1 ? name : name + ": " + label(figure);
  }

  /**
   * Returns one figure for each phase, its total if it has one. A phase's operations share its time
   * and so its ratio, which must not count as several wins.
   */
  public List<Figure> onePerPhase(Predicate<Figure> wanted) {
    Map<String, Figure> chosen = new LinkedHashMap<>();
    for (Figure figure : figures) {
      if (wanted.test(figure) && (figure.isTotal() || !chosen.containsKey(figure.phase()))) {
        chosen.put(figure.phase(), figure);
      }
    }
    return List.copyOf(chosen.values());
  }

  /** Returns the scenario's name, with a figure's phase if it has several. */
  public String phaseTitle(Figure figure) {
    if (phases().size() == 1) {
      return name;
    }
    return name
        + ": "
        + operationsOf(figure.phase()).stream().map(this::label).collect(Collectors.joining(" + "));
  }

  /** Returns whether a figure has a settled throughput that is worth its own line. */
  public boolean settles(Figure figure) {
    boolean writes =
        figure.isTotal()
            ? operationsOf(figure.phase()).stream().anyMatch(Figure::writes)
            : figure.writes();
    return writes
        && limit().isEmpty()
        && sides.stream().anyMatch(side -> side.values(Measure.settled(figure)).length > 0);
  }
}
