package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.bench.Benchmark;
import dev.kvbench.bench.Goal;
import dev.kvbench.internal.suite.Contenders;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** A run that first searches for each engine's best settings. */
@Command(
    name = "tune",
    description =
        "Search for each engine's best settings on one scenario or trace, and confirm them in fresh trials. Writes tuned.yaml, a suite with the recommended settings.")
final class TuneCommand extends RunCommand {
  private static final List<String> OF_RUNS_ONLY =
      List.of("--shard", "--precision", "--sweep", "--slo", "--fail-");

  @Option(
      names = "--goal",
      paramLabel = "GOAL",
      description =
          "What to improve: throughput (the default), which counts the flushes and compactions left to do; p99 of the slowest operation; size on disk; or write-amplification.")
  String goal = "throughput";

  @Option(
      names = "--search",
      paramLabel = "LABEL.KEY=VALUES",
      description =
          "An option to search, with a comma list or a range such as 4KiB..64KiB. It adds to those that the engine declares, which --dry-run lists. A setting that you give stays as it is, unless it is named here.")
  List<String> searches = new ArrayList<>();

  @Option(names = "--search-only", description = "Search only the options of --search.")
  boolean searchesOnly;

  @Option(
      names = "--max-memory",
      paramLabel = "SIZE",
      description =
          "Drop settings with which a store takes more memory than this (a quarter more than the hungriest engine takes at its defaults).")
  @Nullable String mostMemory;

  static CommandLine createTune() {
    CommandLine command = new CommandLine(new TuneCommand());
    CommandSpec spec = command.getCommandSpec();
    ScenarioFlags.addTo(spec);
    for (OptionSpec option : List.copyOf(spec.options())) {
      String name = option.longestName();
      if (OF_RUNS_ONLY.stream().anyMatch(name::startsWith)) {
        spec.remove(option).addOption(option.toBuilder().hidden(true).build());
      } else if (name.equals("--budget")) {
        spec.remove(option)
            .addOption(
                option.toBuilder()
                    .description(
                        "The time for the search and the confirmation together. Allow for 50 trials of each engine (10m).")
                    .build());
      } else if (name.equals("--repeats")) {
        spec.remove(option)
            .addOption(
                option.toBuilder()
                    .description("The least repeats of the confirmation (2).")
                    .build());
      }
    }
    return command;
  }

  @Override
  Benchmark benchmark(ParseResult parsed) {
    Benchmark benchmark =
        super.benchmark(parsed)
            .tune(
                Names.parse(
                    "goal",
                    Goal.class,
                    goal.replaceFirst("(?i)^write.?amp$", "write-amplification")));
    for (String search : searches) {
      List<String> parts = Contenders.parts("--search", search);
      benchmark.search(parts.get(0), parts.get(1), parts.get(2));
    }
    if (mostMemory != null) {
      benchmark.maxMemory(Quantities.size("max-memory", mostMemory, 0, Long.MAX_VALUE));
    }
    return searchesOnly ? benchmark.searchOnly() : benchmark;
  }
}
