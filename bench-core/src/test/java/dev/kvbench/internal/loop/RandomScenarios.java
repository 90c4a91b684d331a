package dev.kvbench.internal.loop;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Seeded scenarios that combine everything that can be combined. */
final class RandomScenarios {
  private static final List<Operation> MIXABLE =
      Arrays.stream(Operation.values()).filter(each -> !each.isWholeStore()).toList();

  private static final List<Operation> WITH_PARTS =
      Stream.concat(
              MIXABLE.stream()
                  .filter(each -> each != Operation.INSERT && each != Operation.TRANSFER),
              Stream.of(Operation.PUT, Operation.PREFIX, Operation.DELETE_RANGE))
          .toList();
  private static final List<String> PATTERNS =
      Names.all(KeyPattern.class).stream().filter(name -> !name.equals("parts")).toList();

  private RandomScenarios() {}

  static Scenario of(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Outline.Step> steps = new ArrayList<>();
    int keys = 8 + random.nextInt(400);
    boolean load = random.nextBoolean();
    boolean parts = random.nextInt(3) == 0;
    for (int left = 1 + random.nextInt(4); left > 0; left--) {
      steps.add(step(random, steps.size(), keys, !load && steps.isEmpty(), parts));
    }
    // The mixes are kept, so that those which few settings allow are as frequent as any.
    for (int attempt = 0; ; attempt++) {
      try {
        return ScenarioBuilder.of(
            settings(random, keys + attempt, load || attempt > 100)
                + (parts ? keyParts(random) : ""),
            steps.toArray(Outline.Step[]::new));
      } catch (IllegalArgumentException refused) {
        if (attempt > 2000) {
          throw refused;
        }
      }
    }
  }

  private static Outline.Step step(
      SplittableRandom random, int number, int keys, boolean fills, boolean parts) {
    Map<Operation, Double> weights = new HashMap<>(fills ? Map.of(Operation.PUT, 1.0) : Map.of());
    for (int kinds = pick(random, List.of(1, 2, 3, 5)); kinds > 0; kinds--) {
      weights.put(pick(random, parts ? WITH_PARTS : MIXABLE), 1.0 + random.nextInt(3));
    }
    Values own =
        Values.NONE
            .with(
                Parameter.PATTERN,
                parts && random.nextInt(4) > 0 ? "parts" : pick(random, PATTERNS))
            .with(
                Parameter.OPERATIONS,
                Integer.toString(pick(random, List.of(3, keys / 2, keys, 3 * keys))))
            .with(Parameter.THREADS, pick(random, List.of("1", "1", "4", "7")))
            .with(Parameter.BATCH_SIZE, pick(random, List.of("1", "16")))
            .with(Parameter.READ_BATCH, pick(random, List.of("1", "9")))
            .with(Parameter.PREFIX_ORDER, pick(random, List.of("ascending", "descending")))
            .with(Parameter.PREFIX_ROWS, pick(random, List.of("3", "1000")))
            .with(Parameter.CURSOR, pick(random, List.of("reuse", "fresh")));
    boolean scans = number > 0 && random.nextInt(4) == 0;
    return new Outline.Step(
        "phase" + number, scans ? Mix.of(Operation.SCAN) : new Mix(weights), own);
  }

  private static String settings(SplittableRandom random, int keys, boolean load) {
    return String.join(
        " ",
        "prepare=none keys=" + keys,
        "load=" + load,
        "range-size=" + pick(random, List.of("1..30", "7", "pareto:2.5:4:1..30")),
        "load-pattern=" + pick(random, List.of("seq", "random", "zipfian")),
        "key-format=" + pick(random, Names.all(KeyFormat.class)),
        "key-size=" + pick(random, List.of("9", "16", "9..40", "zipfian:20..60")),
        values(random),
        "operations-per-key=" + pick(random, List.of("1", "1", "3")));
  }

  private static String keyParts(SplittableRandom random) {
    int count = 2 + random.nextInt(3);
    int growing = random.nextInt(count + 1);
    List<String> parts = new ArrayList<>();
    for (int part = 0; part < count; part++) {
      parts.add(
          "part"
              + part
              + ":count="
              + pick(random, List.of(1, 2, 3, 7, 11))
              + ":size="
              + pick(random, List.of("2", "4", "3..20", "zipfian:3..9"))
              + (part == growing
                  ? ":grows-every="
                      + pick(random, List.of(1, 20, 150))
                      + ":popularity="
                      + pick(random, List.of("latest", "uniform"))
                  : ":popularity="
                      + pick(random, List.of("uniform", "zipfian", "hotspot", "latest"))));
    }
    return " key-parts=" + String.join("/", parts) + " prefix-parts=" + random.nextInt(1, count);
  }

  private static String values(SplittableRandom random) {
    return switch (random.nextInt(6)) {
      case 0 -> "values=json value-size=" + pick(random, List.of("16", "40..300"));
      case 1 ->
          "values-from=src/test/resources/"
              + pick(random, List.of("events.jsonl", "short-values.txt"));
      default ->
          "values="
              + pick(random, List.of("half", "random", "text", "ramp", "5%", "70%"))
              + " value-size="
              + pick(
                  random,
                  List.of(
                      "0",
                      "1",
                      "100",
                      "100",
                      "0..40",
                      "8..300",
                      "80%8+20%90..200",
                      "pareto:0.26:25:10..1023"));
    };
  }

  private static <T> T pick(SplittableRandom random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
