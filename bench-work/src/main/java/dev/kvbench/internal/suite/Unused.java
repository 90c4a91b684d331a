package dev.kvbench.internal.suite;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names the flags, and the keys of a user's suite, that make no difference to any trial. */
record Unused(Suite suite, Request request, List<Contender> contenders, List<Effect> effects) {
  /** The load has its own pattern, and shares nothing else with the phases but these. */
  private static final Set<Parameter> OF_THE_LOAD =
      Set.of(
          Parameter.ZIPF_EXPONENT, Parameter.HOT_RUN, Parameter.HOT_KEYS, Parameter.HOT_OPERATIONS);

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (Parameter parameter : request.overrides().given().keySet()) {
      Given flag = new Given(parameter, "--" + parameter.key(), Given.ALL, Given.ALL);
      warning(flag, List.of()).ifPresent(warnings::add);
    }
    if (effects.stream().anyMatch(Effect::overrulesPopularity)) {
      warnings.add(
          "the popularity and growth of key-parts have no effect under a pattern other than 'parts'");
    }
    if (!suite.builtIn()) {
      for (Given key : suite.keys()) {
        if (!isOverridden(key)) {
          warning(key, suite.keys().stream().filter(each -> each.overrides(key)).toList())
              .ifPresent(warnings::add);
        }
      }
      warnings.addAll(settings());
      effects.stream().flatMap(this::claims).distinct().forEach(warnings::add);
    }
    return warnings;
  }

  /** What the command line replaces, or may have left out, is no mistake of the suite's. */
  private boolean isOverridden(Given key) {
    Parameter parameter = key.parameter();
    return request.overrides().has(parameter)
        || request.overrides().has(Parameter.WORKLOAD)
        || (parameter == Parameter.KEYS && request.overrides().has(Parameter.DATA_TO_MEMORY))
        || (parameter == Parameter.DATA_TO_MEMORY && request.overrides().has(Parameter.KEYS))
        || (parameter == Parameter.DURATION && request.overrides().has(Parameter.OPERATIONS))
        || ((parameter == Parameter.VALUES || parameter == Parameter.VALUE_SIZE)
            && request.overrides().has(Parameter.VALUES_FROM))
        || (!request.only().isEmpty() && key.outline() == Given.ALL);
  }

  private Optional<String> warning(Given given, List<Given> stronger) {
    List<Effect> touched =
        effects.stream().filter(each -> given.covers(each.outline(), given.step())).toList();
    List<Optional<String>> absences =
        touched.stream().flatMap(effect -> absences(given, stronger, effect)).toList();
    if (touched.isEmpty() || absences.contains(Optional.empty())) {
      return Optional.empty();
    }
    return Optional.of(
        given.mention()
            + " has no effect: "
            + (absences.isEmpty()
                ? "every scenario or phase has its own value"
                : absences.get(0).orElseThrow()));
  }

  private Stream<Optional<String>> absences(Given given, List<Given> stronger, Effect effect) {
    Parameter parameter = given.parameter();
    int first = OF_THE_LOAD.contains(parameter) ? effect.planned().scenario().firstStage() : 1;
    return IntStream.rangeClosed(first, effect.planned().scenario().lastStage())
        .filter(stage -> given.covers(effect.outline(), stage - 1))
        .filter(
            stage -> stronger.stream().noneMatch(each -> each.covers(effect.outline(), stage - 1)))
        .boxed()
        .flatMap(
            stage ->
                parameter.isSetting()
                    ? contenders.stream().map(each -> effect.absence(parameter, each))
                    : Stream.of(effect.absence(parameter, stage)));
  }

  private List<String> settings() {
    return suite.settings().keySet().stream()
        .filter(
            name ->
                contenders.stream()
                    .noneMatch(
                        each ->
                            each.engine().equalsIgnoreCase(name)
                                || each.label().equalsIgnoreCase(name)
                                || each.isSweepOf(name)
                                || suite.variants().keySet().stream()
                                    .anyMatch(
                                        variant ->
                                            each.label().equalsIgnoreCase(name + "-" + variant))))
        .map(name -> Names.quote(name) + " under 'set' has no effect: it does not take part")
        .toList();
  }

  private Stream<String> claims(Effect effect) {
    Outline outline = suite.outlines().get(effect.outline());
    int points = outline.claims().isEmpty() ? 0 : Sweep.points(outline.values()).size();
    return outline.claims().stream()
        .filter(
            claim ->
                claim.point() >= points
                    || effects.stream()
                        .filter(each -> each.outline() == effect.outline())
                        .flatMap(each -> each.planned().scenario().phases().stream())
                        .flatMap(phase -> phase.mix().weights().keySet().stream())
                        .noneMatch(each -> each.resultName().equals(claim.operation())))
        .map(
            claim ->
                outline.origin()
                    + ": a published ratio of "
                    + claim.operation()
                    + " has no effect: the scenario has no such operation, or fewer points");
  }
}
