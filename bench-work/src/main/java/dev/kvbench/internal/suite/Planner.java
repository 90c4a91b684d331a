package dev.kvbench.internal.suite;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.replay.Surveys;
import dev.kvbench.internal.replay.TraceScenario;
import dev.kvbench.internal.result.PublishedRatio;
import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.result.TraceDescription;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.ValueSample;
import dev.kvbench.internal.scenario.Values;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lays a request over a suite and expands its sweeps. */
public final class Planner {
  static final int MOST_SCENARIOS = 1000;
  private static final int USUAL_REPEATS = 6;

  /** The most repeats of a scenario. */
  public static final int MOST_REPEATS = 1000;

  private static final Pattern NAME = Pattern.compile("\\P{Cntrl}{1,200}");

  private final Suite suite;
  private final Request request;
  private final Map<String, PlannedScenario> scenarios = new LinkedHashMap<>();
  private final List<PublishedRatio> published = new ArrayList<>();
  private final List<Effect> effects = new ArrayList<>();
  private final Map<String, ValueSample> samples = new HashMap<>();
  private final Surveys surveys = new Surveys();
  private final Map<String, TraceDescription> traces = new LinkedHashMap<>();
  private final Map<String, Outline> outlines = new HashMap<>();
  private final Set<String> names = new LinkedHashSet<>();

  private Planner(Suite suite, Request request) {
    this.suite = suite;
    this.request = request;
  }

  /**
   * Makes the plan.
   *
   * @throws IllegalArgumentException with one line that names the cause
   */
  public static Plan plan(Suite suite, Request request) {
    suite
        .lacks()
        .forEach(
            (count, error) -> {
              if (!request.overrides().has(count)
                  && !(count == Parameter.OPERATIONS
                      && request.overrides().has(Parameter.DURATION))) {
                throw new IllegalArgumentException(error);
              }
            });
    List<Contender> contenders = Contenders.of(suite, request);
    Planner planner = new Planner(suite, request);
    for (int i = 0; i < suite.outlines().size(); i++) {
      int index = i;
      Located.at(
          suite.builtIn() ? "" : suite.outlines().get(i).origin(), () -> planner.expand(index));
    }
    for (String glob : request.only()) {
      if (planner.scenarios.values().stream().noneMatch(each -> matches(glob, each.name()))) {
        throw Names.unknown("scenario in --only", glob, planner.names);
      }
    }
    Integer repeats = request.repeats() != null ? request.repeats() : suite.repeats();
    return new Plan(
            suite,
            List.copyOf(planner.scenarios.values()),
            contenders,
            planner.baseline(contenders),
            repeats == null ? USUAL_REPEATS : repeats,
            planner.budget(),
            request.seed(),
            planner.published,
            suite.notes(),
            planner.traces,
            planner.outlines,
            planner.scale())
        .noting(new Unused(suite, request, contenders, planner.effects).warnings());
  }

  /** Reads a number of repeats. */
  public static int repeats(String text) {
    return (int) Quantities.count("repeats", text, 1, MOST_REPEATS);
  }

  /** Checks the name of a scenario or a phase. */
  public static String name(String text) {
    if (!NAME.matcher(text).matches()) {
      throw new IllegalArgumentException(
          "a name is one line of 1 to 200 characters, unlike " + Names.quote(text));
    }
    return text;
  }

  private @Nullable Duration budget() {
    Duration whole = suite.budget();
    return whole == null || request.repeats() != null
        ? null
        : Duration.ofMillis(
            (long) ((double) whole.toMillis() * request.scale() * scenarios.size() / names.size()));
  }

  private double scale() {
    return request.scale() * suite.scale();
  }

  private String baseline(List<Contender> contenders) {
    String named = request.baseline();
    String usual = suite.baseline();
    if (named == null
        && usual != null
        && (request.engines().isEmpty()
            || contenders.stream().anyMatch(each -> each.label().equals(usual)))) {
      named = usual;
    }
    List<Contender> candidates =
        named == null ? contenders : Contenders.find(contenders, named, "baseline");
    return candidates.get(candidates.size() - 1).label();
  }

  private Outline expand(int index) {
    Outline outline = suite.outlines().get(index);
    Values swept = outline.values().under(request.overrides());
    List<Values> ownPoints = Sweep.points(outline.values());
    for (Values point : Sweep.points(swept)) {
      Values values = swept.at(point);
      String given = outline.name();
      // Without a name of its own, a scenario's name already says what its work is.
      List<Parameter> naming =
          values.has(Parameter.TRACE)
              ? List.of(Parameter.TRACE)
              : List.of(Parameter.WORKLOAD, Parameter.PATTERN);
      String base =
          given != null
              ? given
              : naming.stream()
                  .map(each -> Sweep.label(each, values.find(each).orElseThrow()))
                  .collect(Collectors.joining("-"));
      Map<String, String> labels =
          Sweep.labels(point.only(each -> given != null || !naming.contains(each)));
      String name =
          base
              + labels.entrySet().stream()
                  .map(label -> "/" + label.getKey() + "=" + label.getValue())
                  .collect(Collectors.joining());
      if (!names.add(name)) {
        throw new IllegalArgumentException(
            "two scenarios are named " + Names.quote(name) + "; give each its own 'name'");
      }
      if (names.size() > MOST_SCENARIOS) {
        throw new IllegalArgumentException("over the limit of " + MOST_SCENARIOS + " scenarios");
      }
      if (request.only().isEmpty()
          || request.only().stream().anyMatch(glob -> matches(glob, name))) {
        Scenario scenario =
            values.has(Parameter.TRACE)
                ? replay(name, values, outline)
                : new ScenarioBuilder(values, request.overrides().at(point), scale(), samples)
                    .build(name, outline.steps());
        PlannedScenario planned =
            add(
                scenario,
                values,
                new ScenarioParameters(
                    labels.isEmpty() ? null : base, labels, ScenarioFacts.of(scenario, values)));
        outlines.put(name, outline.at(name, values, request.overrides().at(point)));
        effects.add(new Effect(index, outline.steps(), values, planned));
        outline.claims().stream()
            .filter(
                claim ->
                    claim.point() < ownPoints.size()
                        && values.at(ownPoints.get(claim.point())).equals(values))
            .forEach(claim -> publish(scenario, claim));
      }
    }
    return outline;
  }

  private Scenario replay(String name, Values values, Outline outline) {
    if (values.has(Parameter.WORKLOAD) || !outline.steps().isEmpty()) {
      throw new IllegalArgumentException(
          "a trace takes the place of a workload, a mix or phases; give only one of them");
    }
    TraceScenario replay = TraceScenario.of(name, values, scale(), surveys);
    traces.put(name, replay.description());
    return replay.scenario();
  }

  private PlannedScenario add(Scenario scenario, Values values, ScenarioParameters parameters) {
    Map<String, String> settings = new TreeMap<>(Sweep.labels(values.only(Parameter::isSetting)));
    Values firm = suite.builtIn() ? request.overrides() : values;
    Set<String> required = new TreeSet<>(Sweep.labels(firm.only(Parameter::isSetting)).keySet());
    boolean reusesLoad = scenario.load() != null && values.flag(Parameter.REUSE_LOAD);
    PlannedScenario planned =
        new PlannedScenario(scenario, settings, required, parameters, reusesLoad);
    scenarios.put(scenario.name(), planned);
    return planned;
  }

  private void publish(Scenario scenario, Outline.Claim claim) {
    scenario.phases().stream()
        .filter(
            phase ->
                phase.mix().weights().keySet().stream()
                    .anyMatch(operation -> operation.resultName().equals(claim.operation())))
        .findFirst()
        .ifPresent(
            phase ->
                published.add(
                    new PublishedRatio(
                        scenario.name(),
                        phase.name(),
                        claim.operation(),
                        suite.ratioOf().get(0),
                        suite.ratioOf().get(1),
                        claim.label(),
                        claim.ratio())));
  }

  /** A glob that matches a sweep's name takes all its points. */
  private static boolean matches(String glob, String name) {
    String regex =
        glob.strip()
            .replaceAll("\\*+", "*")
            .chars()
            .mapToObj(
                each ->
                    each == '*'
                        ? ".*"
                        : each == '?' ? "." : Pattern.quote(Character.toString(each)))
            .collect(Collectors.joining());
    return name.matches("(?i)" + regex + "(/.*)?");
  }
}
