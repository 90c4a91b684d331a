package dev.kvbench.internal.suite;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.DumperOptions;

/** Writes a suite of one scenario, whose contenders each have all their settings. */
public final class SuiteWriter {
  private SuiteWriter() {}

  /** Returns the YAML, with a comment for each remark. Its paths hold in any folder. */
  public static String of(
      List<String> remarks,
      List<Contender> contenders,
      String baseline,
      Outline outline,
      double scale) {
    List<String> engines = new ArrayList<>();
    Map<String, Object> settings = new LinkedHashMap<>();
    Map<String, Object> suite = new LinkedHashMap<>(Map.of("engines", engines));
    for (Contender contender : contenders) {
      // Settings under an engine's name go to all its contenders.
      boolean shared =
          contenders.stream()
              .anyMatch(
                  each ->
                      !each.equals(contender) && each.engine().equalsIgnoreCase(contender.label()));
      String label = contender.label() + (shared ? "-tuned" : "");
      engines.add(label.equals(contender.engine()) ? label : label + "=" + contender.engine());
      settings.put(label, new TreeMap<>(contender.settings()));
      if (contender.label().equals(baseline)) {
        suite.put("baseline", label);
      }
    }
    suite.put("set", settings);
    if (scale != 1) {
      suite.put("scale", Quantities.plain(scale));
    }
    suite.put("scenarios", List.of(scenario(outline)));
    DumperOptions style = new DumperOptions();
    style.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    style.setSplitLines(false);
    return remarks.stream()
            .map(remark -> "# " + remark.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", " ") + "\n")
            .collect(Collectors.joining())
        + new org.yaml.snakeyaml.Yaml(style).dump(suite);
  }

  private static Map<String, Object> scenario(Outline outline) {
    Map<String, Object> scenario =
        named(requireNonNull(outline.name()), outline.values().only(each -> !each.isSetting()));
    List<Object> phases = new ArrayList<>();
    for (Outline.Step step : outline.steps()) {
      Map<String, String> weights = new LinkedHashMap<>();
      step.mix()
          .weights()
          .forEach(
              (operation, weight) -> weights.put(Names.of(operation), Quantities.plain(weight)));
      Map<String, Object> phase = named(step.name(), step.values());
      phase.put("mix", weights);
      phases.add(phase);
    }
    if (!phases.isEmpty()) {
      scenario.put("phases", phases);
    }
    return scenario;
  }

  private static Map<String, Object> named(String name, Values values) {
    Map<String, Object> entries = new LinkedHashMap<>(Map.of("name", name));
    values
        .given()
        .forEach(
            (parameter, texts) ->
                entries.put(
                    parameter.key(),
                    parameter.isPath()
                        ? Path.of(texts.get(0)).toAbsolutePath().toString()
                        : texts.get(0)));
    return entries;
  }
}
