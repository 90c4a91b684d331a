package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.bench.Benchmark;
import dev.kvbench.internal.suite.Planner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how often a run repeats its scenarios. */
final class RepeatOptions {
  @Option(
      names = "--repeats",
      paramLabel = "COUNT",
      description =
          "Trials of each contender in each scenario. With --precision or --budget it is the least number (the suite's, else 6; 3 with --budget; 2 with --budget and a limit such as --fail-slower).")
  @Nullable String repeats;

  @Option(
      names = "--precision",
      paramLabel = "SHARE",
      description =
          "Repeat further until each throughput's 95%% interval is within this share of its ratio, such as 5%%.")
  @Nullable String precision;

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description =
          "End within this time, with the narrowest intervals that fit. With a limit such as --fail-slower, the time goes to what is nearest to that limit.")
  @Nullable String budget;

  @Option(
      names = "--max-repeats",
      paramLabel = "COUNT",
      description = "The most repeats of a scenario (30 with --precision, 1000 with a budget).")
  @Nullable String mostRepeats;

  void applyTo(Benchmark benchmark) {
    if (repeats != null) {
      benchmark.repeats(Planner.repeats(repeats));
    }
    if (precision != null) {
      benchmark.precision(Quantities.number("precision", precision, 0.0001, 0.99));
    }
    if (budget != null) {
      benchmark.budget(Quantities.duration("budget", budget));
    }
    if (mostRepeats != null) {
      benchmark.maxRepeats(
          (int) Quantities.count("max-repeats", mostRepeats, 1, Planner.MOST_REPEATS));
    }
  }
}
