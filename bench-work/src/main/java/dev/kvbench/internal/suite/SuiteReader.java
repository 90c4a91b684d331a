package dev.kvbench.internal.suite;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.scenario.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads a suite's YAML, down to its scenarios. */
final class SuiteReader {
  private static final List<String> KEYS =
      List.of(
          "name",
          "description",
          "source",
          "engines",
          "variants",
          "set",
          "baseline",
          "repeats",
          "budget",
          "scale",
          "ratio-of",
          "defaults",
          "scenarios");

  private SuiteReader() {}

  static Suite read(String file, String usualName, String text, boolean builtIn) {
    Yaml root = Yaml.parse(file, text);
    Map<String, Yaml> entries = root.entries("key", KEYS);
    Yaml scenarios = entries.get("scenarios");
    if (scenarios == null || !scenarios.isList() || scenarios.items().isEmpty()) {
      throw (scenarios == null ? root : scenarios)
          .error("a suite needs 'scenarios', a list of one or more");
    }
    if (scenarios.items().size() > Planner.MOST_SCENARIOS) {
      throw scenarios.error("over the limit of " + Planner.MOST_SCENARIOS + " scenarios");
    }
    Function<String, Optional<Yaml>> find = key -> Optional.ofNullable(entries.get(key));
    Values defaults = find.apply("defaults").map(OutlineReader::defaults).orElse(Values.NONE);
    List<String> ratioOf = find.apply("ratio-of").map(SuiteReader::pair).orElse(List.of());
    return new Suite(
        find.apply("name").map(Yaml::text).orElse(usualName),
        find.apply("description").map(Yaml::text).orElse(""),
        find.apply("source").map(Yaml::text).orElse(null),
        builtIn,
        find.apply("engines").map(engines -> engines(engines, builtIn)).orElse(List.of()),
        find.apply("variants").map(SuiteReader::settings).orElse(Map.of()),
        find.apply("set").map(SuiteReader::settings).orElse(Map.of()),
        find.apply("baseline").map(Yaml::text).orElse(null),
        find.apply("repeats").map(repeats -> repeats.as(Planner::repeats)).orElse(null),
        find.apply("budget")
            .map(budget -> budget.as(time -> Quantities.duration("budget", time)))
            .orElse(null),
        find.apply("scale")
            .map(scale -> scale.as(factor -> Quantities.number("scale", factor, 1e-12, 1e6)))
            .orElse(1.0),
        ratioOf,
        scenarios.items().stream()
            .map(scenario -> OutlineReader.read(scenario, defaults, !ratioOf.isEmpty()))
            .toList(),
        OutlineReader.keys(entries.get("defaults"), scenarios.items()),
        List.of(),
        Map.of());
  }

  /** A built-in suite may name an engine that this build lacks, and still run on others. */
  private static List<String> engines(Yaml yaml, boolean builtIn) {
    List<String> engines = new ArrayList<>();
    for (Yaml item : yaml.items()) {
      for (String entry : item.text().split(",", -1)) {
        engines.add(builtIn ? entry : item.as(ignored -> Contenders.check(entry)));
      }
    }
    return engines;
  }

  private static List<String> pair(Yaml yaml) {
    if (yaml.items().size() != 2) {
      throw yaml.error("'ratio-of' needs two contenders, such as [tidesdb, rocksdb]");
    }
    return yaml.items().stream().map(Yaml::text).toList();
  }

  private static Map<String, Map<String, String>> settings(Yaml yaml) {
    Map<String, Map<String, String>> all = new LinkedHashMap<>();
    yaml.entries()
        .forEach(
            (label, settings) -> {
              Map<String, String> own = new LinkedHashMap<>();
              settings
                  .entries()
                  .forEach(
                      (name, value) ->
                          Located.at(
                              value.place(), () -> Contenders.put(own, name, text(name, value))));
              all.put(label, own);
            });
    return all;
  }

  /** A list is a sweep. */
  private static String text(String name, Yaml value) {
    return value.isList()
        ? OptionSweep.join(name, value.items().stream().map(Yaml::text).toList())
        : value.text();
  }
}
