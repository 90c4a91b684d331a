package dev.kvbench.internal.suite;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one scenario of a suite's YAML. */
final class OutlineReader {
  private static final Pattern AMBIGUOUS = Pattern.compile("0,\\d+|.*,0\\d\\d.*");
  private static final List<String> PARAMETERS = Names.all(Parameter.class);
  private static final List<String> SCENARIO_KEYS =
      Stream.concat(Stream.of("name", "mix", "phases", "published"), PARAMETERS.stream()).toList();
  private static final List<String> PHASE_KEYS =
      Stream.concat(Stream.of("name", "mix"), Parameter.OF_A_PHASE.stream().map(Parameter::key))
          .toList();
  private static final List<String> RESULT_NAMES =
      Arrays.stream(Operation.values()).map(Operation::resultName).distinct().toList();

  private OutlineReader() {}

  static Values defaults(Yaml yaml) {
    return values(yaml.entries("key", PARAMETERS));
  }

  static Outline read(Yaml yaml, Values defaults, boolean mayClaim) {
    Map<String, Yaml> entries = yaml.entries("key", SCENARIO_KEYS);
    Yaml name = entries.get("name");
    Yaml phases = entries.get("phases");
    Yaml published = entries.get("published");
    long ways =
        Stream.of("workload", "mix", "phases", "trace").filter(entries::containsKey).count();
    if (ways > 1
        || (ways == 0 && !defaults.has(Parameter.WORKLOAD) && !defaults.has(Parameter.TRACE))) {
      throw yaml.error("a scenario needs exactly one of 'workload', 'mix', 'phases' and 'trace'");
    }
    List<Outline.Step> steps = List.of();
    if (phases != null) {
      steps = steps(phases);
    } else if (entries.containsKey("mix")) {
      Mix mix = mix(entries.get("mix"));
      steps = List.of(new Outline.Step(nameOf(mix), mix, Values.NONE));
    }
    if (!steps.isEmpty() && name == null) {
      throw yaml.error("a scenario with 'mix' or 'phases' needs a 'name'");
    }
    if (published != null && !mayClaim) {
      throw published.error("'published' needs the suite's 'ratio-of'");
    }
    Values inherited =
        ways == 0
            ? defaults
            : defaults.only(each -> each != Parameter.WORKLOAD && each != Parameter.TRACE);
    return new Outline(
        name == null ? null : name.as(Planner::name),
        inherited.under(values(entries)),
        steps,
        published == null ? List.of() : claims(published),
        yaml.place());
  }

  /** Returns the parameters that a suite names, once its parts have been read without error. */
  static List<Given> keys(@Nullable Yaml defaults, List<Yaml> scenarios) {
    List<Given> keys = new ArrayList<>();
    if (defaults != null) {
      keys.addAll(keys(defaults, Given.ALL, Given.ALL));
    }
    for (int outline = 0; outline < scenarios.size(); outline++) {
      keys.addAll(keys(scenarios.get(outline), outline, Given.ALL));
      Yaml phases = scenarios.get(outline).entries("key", SCENARIO_KEYS).get("phases");
      for (int step = 0; phases != null && step < phases.items().size(); step++) {
        keys.addAll(keys(phases.items().get(step), outline, step));
      }
    }
    return keys;
  }

  private static List<Given> keys(Yaml yaml, int outline, int step) {
    List<Given> keys = new ArrayList<>();
    yaml.entries("key", SCENARIO_KEYS)
        .forEach(
            (name, value) ->
                Names.find(Parameter.class, name)
                    .map(each -> new Given(each, value.place() + ": '" + name + "'", outline, step))
                    .ifPresent(keys::add));
    return keys;
  }

  private static List<Outline.Step> steps(Yaml phases) {
    if (phases.items().isEmpty() || phases.items().size() > Scenario.MOST_PHASES) {
      throw phases.error("a scenario has 1 to " + Scenario.MOST_PHASES + " phases");
    }
    List<Outline.Step> steps = new ArrayList<>();
    for (Yaml phase : phases.items()) {
      Map<String, Yaml> entries = phase.entries("key of a phase", PHASE_KEYS);
      Yaml name = entries.get("name");
      Yaml weights = entries.get("mix");
      if (weights == null) {
        throw phase.error("a phase needs a 'mix', such as {get: 95, put: 5}");
      }
      Mix mix = mix(weights);
      Values values = values(entries);
      if (values.given().values().stream().anyMatch(texts -> texts.size() > 1)) {
        throw phase.error("a sweep belongs to the scenario, not to one phase");
      }
      String usual = nameOf(mix);
      boolean taken = steps.stream().anyMatch(step -> step.name().equals(usual));
      steps.add(
          new Outline.Step(
              name != null
                  ? name.as(Planner::name)
                  : taken ? usual + "-" + (steps.size() + 1) : usual,
              mix,
              values));
    }
    return steps;
  }

  private static String nameOf(Mix mix) {
    return mix.weights().size() == 1 ? Names.of(mix.weights().keySet().iterator().next()) : "mixed";
  }

  private static Mix mix(Yaml yaml) {
    if (yaml.isText()) {
      return yaml.as(name -> Mix.of(Names.parse("operation", Operation.class, name)));
    }
    Mix.Weights weights = new Mix.Weights();
    yaml.entries("operation", Names.all(Operation.class))
        .forEach((name, weight) -> weight.as(text -> weights.add(name, text)));
    return Located.at(yaml.place(), weights::mix);
  }

  private static Values values(Map<String, Yaml> entries) {
    Values values = Values.NONE;
    for (Parameter parameter : Parameter.values()) {
      Yaml yaml = entries.get(parameter.key());
      if (yaml != null) {
        List<String> texts = new ArrayList<>();
        if (parameter == Parameter.KEY_PARTS) {
          texts.addAll(KeyPartsReader.points(yaml));
        } else if (parameter.isPath()) {
          yaml.items()
              .forEach(item -> texts.add(item.as(text -> item.beside(parameter.normalise(text)))));
        } else {
          yaml.items().forEach(item -> item.as(text -> texts.addAll(points(parameter, text))));
        }
        Values before = values;
        values = Located.at(yaml.place(), () -> before.with(parameter, texts));
      }
    }
    return values;
  }

  /** Commas make a sweep, as on the command line, unless they group a number's thousands. */
  private static List<String> points(Parameter parameter, String text) {
    boolean grouped = Quantities.groupsThousands(text);
    if (!grouped && AMBIGUOUS.matcher(text).matches()) {
      throw new IllegalArgumentException(
          parameter.key()
              + " "
              + Names.quote(text)
              + " is ambiguous; write numbers like 0.5 or 2000, and a sweep as [a, b]");
    }
    String[] points = grouped ? new String[] {text} : text.split(",", -1);
    return Arrays.stream(points).map(parameter::normalise).toList();
  }

  private static List<Outline.Claim> claims(Yaml published) {
    List<Outline.Claim> claims = new ArrayList<>();
    published
        .entries("operation", RESULT_NAMES)
        .forEach(
            (operation, labels) ->
                labels
                    .entries()
                    .forEach(
                        (label, ratios) -> {
                          List<Yaml> points = ratios.items();
                          for (int point = 0; point < points.size(); point++) {
                            if (!points.get(point).isNull()) {
                              double ratio =
                                  points
                                      .get(point)
                                      .as(
                                          text ->
                                              Quantities.number(
                                                  "a published ratio", text, 1e-6, 1e6));
                              claims.add(new Outline.Claim(operation, label, point, ratio));
                            }
                          }
                        }));
    return claims;
  }
}
