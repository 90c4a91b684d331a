package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.Profile;
import dev.kvbench.internal.result.Stacks;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A run's flame graphs, for the page and as files. */
public final class Flames {
  private static final int LONGEST_NAME = 180;
  private static final Map<String, Function<Profile.Phase, Stacks>> KINDS = new LinkedHashMap<>();

  static {
    KINDS.put("on CPU", Profile.Phase::cpu);
    KINDS.put("off CPU", Profile.Phase::offCpu);
  }

  /** The graphs of one phase, of which the page shows one at a time. */
  record Group(String title, List<Graph> graphs) {}

  /** A graph as the page has it. */
  record Graph(String name, String html, int pixels) {}

  private final Run run;
  private final Map<String, List<Graph>> byPhase = new LinkedHashMap<>();
  private final Map<String, String> files = new LinkedHashMap<>();

  Flames(Run run) {
    this.run = run;
    for (Profile profile : run.results().profiles()) {
      for (Profile.Phase phase : profile.phases()) {
        KINDS.forEach((kind, stacks) -> add(profile, phase, kind, stacks));
      }
    }
  }

  /** Returns the files by their paths within a run's folder. */
  public static Map<String, String> files(Digest digest) {
    return digest.flames().files;
  }

  /** Returns the scenario's name, with the phase if it has several. */
  static String title(Profile profile, Profile.Phase phase) {
    return profile.scenario() + (profile.phases().size() > 1 ? ": " + phase.name() : "");
  }

  List<Group> groups() {
    return byPhase.entrySet().stream()
        .map(each -> new Group(each.getKey(), each.getValue()))
        .toList();
  }

  private void add(
      Profile profile, Profile.Phase phase, String kind, Function<Profile.Phase, Stacks> part) {
    Stacks stacks = part.apply(phase);
    if (stacks.totalMicros() == 0) {
      return;
    }
    String group = title(profile, phase);
    add(group, new Flame(profile.contender() + " " + kind, stacks, null, 1));
    twin(profile)
        .ifPresent(
            twin ->
                twin.phases().stream()
                    .filter(base -> base.name().equals(phase.name()) && base.operations() > 0)
                    .map(
                        base ->
                            new Flame(
                                profile.contender() + " diff " + twin.contender() + " " + kind,
                                stacks,
                                part.apply(base),
                                (double) phase.operations() / (double) base.operations()))
                    .forEach(flame -> add(group, flame)));
  }

  private void add(String group, Flame flame) {
    String html = flame.html();
    byPhase
        .computeIfAbsent(group, any -> new ArrayList<>())
        .add(new Graph(flame.title(), html, flame.pixels()));
    String words =
        (group + " " + flame.title()).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    String stem =
        Outputs.PROFILES + "/" + words.substring(0, Math.min(words.length(), LONGEST_NAME));
    String name = stem;
    for (int number = 2; files.containsKey(name + ".html"); number++) {
      name = stem + "." + number;
    }
    files.put(name + ".html", html);
    if (flame.base() == null) {
      files.put(name + ".collapsed", flame.collapsed());
    }
  }

  /** Returns the profile of the same engine to compare with: the baseline's, or else the last. */
  private Optional<Profile> twin(Profile profile) {
    return run.results().profiles().stream()
        .filter(other -> other.scenario().equals(profile.scenario()) && other.problem() == null)
        .filter(other -> engine(other).equals(engine(profile)))
        .reduce((one, next) -> one.contender().equals(run.baseline()) ? one : next)
        .filter(other -> !other.contender().equals(profile.contender()));
  }

  private Optional<String> engine(Profile profile) {
    return run.results().trials().stream()
        .filter(trial -> trial.contender().equals(profile.contender()))
        .map(Trial::engine)
        .findFirst();
  }
}
