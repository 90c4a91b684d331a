package dev.kvbench.internal.report.source;

import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.result.Profile;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.TraceDescription;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Joins separate runs into one. Each trial names its run as its shard, which keeps repeats of
 * different runs from being taken for pairs.
 */
final class Combination {
  private Combination() {}

  static Results of(Map<String, Results> byName) {
    Set<String> clashing = clashing(byName.values());
    List<Trial> trials = new ArrayList<>();
    Map<String, Environment> machines = new LinkedHashMap<>();
    List<Profile> profiles = new ArrayList<>();
    String baseline = "";
    for (Map.Entry<String, Results> source : byName.entrySet()) {
      UnaryOperator<String> label =
          each -> clashing.contains(each) ? each + "@" + source.getKey() : each;
      Run run = Run.of(source.getValue());
      for (Trial trial : run.results().trials()) {
        String shard = source.getKey() + (trial.shard() == null ? "" : " " + trial.shard());
        machines.put(shard, run.machine(trial));
        trials.add(trial.movedTo(label.apply(trial.contender()), shard));
      }
      run.results()
          .profiles()
          .forEach(each -> profiles.add(each.of(label.apply(each.contender()))));
      baseline = label.apply(run.baseline());
    }
    List<RunDescription> runs = byName.values().stream().map(Results::run).toList();
    List<String> notes =
        new ArrayList<>(runs.stream().flatMap(run -> run.notes().stream()).distinct().toList());
    notes.add(
        "these are separate runs, so a ratio between them also holds whatever else changed in the meantime");
    Map<String, TraceDescription> traces = new LinkedHashMap<>();
    runs.forEach(each -> each.traces().forEach(traces::putIfAbsent));
    RunDescription run =
        new RunDescription(
            runs.get(0).kvbenchVersion(),
            null,
            runs.stream()
                .map(RunDescription::source)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null),
            List.of(),
            null,
            0,
            runs.stream().mapToInt(RunDescription::repeats).max().orElseThrow(),
            trials.stream().map(Trial::contender).distinct().toList(),
            baseline,
            trials.stream().map(Trial::scenario).distinct().toList(),
            runs.stream().flatMap(each -> each.published().stream()).distinct().toList(),
            null,
            null,
            notes,
            traces,
            null,
            null,
            null);
    for (RunDescription each : runs) {
      run = run.with(each.margin(), each.stopping());
    }
    return Results.of(run, shared(machines), trials, profiles);
  }

  /** Returns the labels under which two runs have trials of one scenario. */
  private static Set<String> clashing(Collection<Results> runs) {
    Set<List<String>> seen = new HashSet<>();
    return runs.stream()
        .flatMap(
            run ->
                run.trials().stream()
                    .map(each -> List.of(each.scenario(), each.contender()))
                    .distinct())
        .filter(side -> !seen.add(side))
        .map(side -> side.get(1))
        .collect(Collectors.toSet());
  }

  private static Environment shared(Map<String, Environment> machines) {
    if (Set.copyOf(machines.values()).size() == 1) {
      return machines.values().iterator().next();
    }
    return new Environment(null, null, null, null, null, null, machines);
  }
}
