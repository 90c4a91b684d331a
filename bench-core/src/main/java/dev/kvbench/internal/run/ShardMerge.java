package dev.kvbench.internal.run;

import dev.kvbench.internal.result.Environment;
import dev.kvbench.internal.result.Profile;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.Shard;
import dev.kvbench.internal.result.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins the results of a run's shards. */
public final class ShardMerge {
  /**
   * The joined results.
   *
   * @param gaps a sentence for each shard that is missing or unfinished
   */
  public record Merged(Results results, List<String> gaps) {}

  private ShardMerge() {}

  /**
   * Joins results, given with where each was read.
   *
   * @throws IllegalArgumentException if they are not distinct shards of one plan
   */
  public static Merged merge(List<Map.Entry<Path, Results>> parts) {
    Map.Entry<Path, Results> first = parts.get(0);
    RunDescription run = first.getValue().run();
    int count = shardOf(first).count();
    Map<Integer, Map.Entry<Path, Results>> byNumber = new TreeMap<>();
    for (Map.Entry<Path, Results> part : parts) {
      Shard shard = shardOf(part);
      if (shard.count() != count || !Objects.equals(part.getValue().run().plan(), run.plan())) {
        throw new IllegalArgumentException(
            part.getKey()
                + " and "
                + first.getKey()
                + " are shards of different plans; give all the same options, --threads among them");
      }
      if (!part.getValue().run().kvbenchVersion().equals(run.kvbenchVersion())) {
        throw new IllegalArgumentException(
            part.getKey() + " and " + first.getKey() + " are of different versions of kvbench");
      }
      Map.Entry<Path, Results> twin = byNumber.put(shard.number(), part);
      if (twin != null) {
        throw new IllegalArgumentException(
            "duplicate shard "
                + shard
                + ": it is in "
                + twin.getKey()
                + " and in "
                + part.getKey());
      }
    }
    List<Trial> trials = new ArrayList<>();
    Map<String, Environment> machines = new LinkedHashMap<>();
    List<String> gaps = new ArrayList<>();
    for (int number = 1; number <= count; number++) {
      Shard shard = new Shard(number, count);
      List<String> scenarios = shard.of(run.scenarios());
      Map.Entry<Path, Results> part = byNumber.get(number);
      if (part == null) {
        gaps.add("shard " + shard + " is missing, with the scenarios " + scenarios);
        continue;
      }
      trials.addAll(part.getValue().trials());
      machines.put(shard.toString(), part.getValue().environment());
      long planned =
          Search.outcomes(part.getValue().trials()).stream()
              .filter(trial -> trial.repeat() <= run.repeats())
              .count();
      if (planned < (long) scenarios.size() * run.contenders().size() * run.repeats()) {
        gaps.add("shard " + shard + " is unfinished; --resume completes it");
      }
    }
    trials.sort(Comparator.comparingInt(trial -> run.scenarios().indexOf(trial.scenario())));
    List<Profile> profiles =
        byNumber.values().stream().flatMap(part -> part.getValue().profiles().stream()).toList();
    return new Merged(Results.of(whole(run, gaps), shared(machines), trials, profiles), gaps);
  }

  private static Shard shardOf(Map.Entry<Path, Results> part) {
    String shard = part.getValue().run().shard();
    if (shard == null) {
      throw new IllegalArgumentException(
          part.getKey() + " is not a shard: it was run without --shard");
    }
    return Shard.parse(shard);
  }

  private static RunDescription whole(RunDescription run, List<String> gaps) {
    return new RunDescription(
        run.kvbenchVersion(),
        run.suite(),
        run.source(),
        RunDescription.without("--shard", run.command()),
        run.started(),
        run.seed(),
        run.repeats(),
        run.contenders(),
        run.baseline(),
        run.scenarios(),
        run.published(),
        run.plan(),
        null,
        Stream.concat(run.notes().stream(), gaps.stream()).toList(),
        run.traces(),
        run.margin(),
        run.stopping(),
        run.tuning());
  }

  /** Keeps at the top only what all machines have in common. */
  private static Environment shared(Map<String, Environment> machines) {
    Collection<Environment> all = machines.values();
    return new Environment(
        same(all, Environment::os),
        same(all, Environment::cpu),
        same(all, Environment::cores),
        same(all, Environment::memoryBytes),
        same(all, Environment::java),
        same(all, Environment::fileSystem),
        machines);
  }

  private static <T> @Nullable T same(
      Collection<Environment> all, Function<Environment, @Nullable T> fact) {
    return all.stream().map(fact).distinct().count() == 1
        ? fact.apply(all.iterator().next())
        : null;
  }
}
