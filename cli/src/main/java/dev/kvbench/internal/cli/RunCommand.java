package dev.kvbench.internal.cli;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.driver.Driver;
import dev.kvbench.internal.driver.Outcome;
import dev.kvbench.internal.driver.Shortfall;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.run.OutFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The default command: runs a suite or a workload and prints the comparison. */
@Command(
    name = "kvbench",
    mixinStandardHelpOptions = true,
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Compares embedded key-value engines on your workload, checking every answer. With no --suite and no -w it runs the suite 'quick' on TidesDB and RocksDB. Defaults are in brackets.",
      ""
    },
    commandListHeading = "%nCommands:%n",
    footer = {
      "",
      "Examples:",
      "  kvbench --threads 8",
      "  kvbench -w mixed -p zipfian -o 5M -b 100 -t 1,2,4,8",
      "  kvbench --suite ycsb --scale 0.1 -e lmdb,rocksdb",
      "  kvbench -w write -e a=rocksdb,b=rocksdb --set a.allocator=jemalloc",
      "",
      "Counts are decimal (10M, 1e6), sizes binary (64MiB, 4k) and times like 30s.",
      "Exit codes: 0 all trials ok or unsupported; 1 a trial was wrong, failed, crashed or timed out,",
      "nothing was measured, the budget was too small or a gate could not judge; 2 bad input, nothing",
      "was run; 3 a gate found a regression."
    })
final class RunCommand implements Callable<Integer> {
  private static final Set<String> BARE_RESUME =
      Set.of("--resume", "--out", "--dry-run", "--budget");

  @Spec @Nullable CommandSpec spec;

  @Mixin RunFlags flags = new RunFlags();

  static CommandLine create() {
    CommandLine command = new CommandLine(new RunCommand());
    ScenarioFlags.addTo(command.getCommandSpec());
    return command;
  }

  @Override
  public Integer call() throws IOException {
    CommandLine command = requireNonNull(spec).commandLine();
    List<String> resumed = resumedArguments(command.getParseResult());
    if (!resumed.isEmpty()) {
      return Main.execute(command.getOut(), command.getErr(), resumed.toArray(String[]::new));
    }
    Driver asked = Driver.of(flags.order(command.getParseResult()));
    Driver driver = asked.noting(flags.idleFlags(command, asked.plan(), asked.options()));
    flags.benchtool.checkFiles();
    driver.plan().notes().forEach(note -> command.getErr().println("warning: " + note));
    if (flags.dryRun) {
      command.getOut().print(PlanText.checked(driver.plan(), driver.options()));
      return ExitCode.OK;
    }
    Path out = flags.out != null ? flags.out : OutFolder.dated(Path.of("kvbench-results"));
    try (Interruption interruption = new Interruption()) {
      Outcome outcome;
      try (Progress progress =
          new Progress(
              command.getErr(), PlanText.headline(driver.plan(), driver.options().schedule()))) {
        outcome = driver.run(out, progress);
      }
      return conclude(outcome, out, command);
    }
  }

  private int conclude(Outcome outcome, Path out, CommandLine command) throws IOException {
    command.getOut().print(outcome.table());
    command.getOut().flush();
    if (outcome.stopped()) {
      command
          .getErr()
          .println(
              "Interrupted. The finished trials are kept; go on with: "
                  + Formats.command(List.of("--resume", "--out", out.toString())));
      return ExitCode.FAILURE;
    }
    Results results = outcome.results();
    if (outcome.newTrials() > 0) {
      flags.benchtool.write(outcome.table(), results);
    }
    command.getErr().println("Results and report: " + out.resolve(Outputs.HTML));
    Shortfall shortfall = outcome.shortfall();
    if (shortfall != null) {
      command
          .getErr()
          .println(
              shortfall.sentence()
                  + " Go on with: "
                  + Formats.command(
                      List.of(
                          "--resume",
                          "--out",
                          out.toString(),
                          "--budget",
                          shortfall.enough().toSeconds() + "s")));
    }
    // A shard may be dealt no scenario, which is no fault of its own.
    if (results.run().ownScenarios().isEmpty()) {
      return ExitCode.OK;
    }
    return GateOptions.conclude(
        flags.gate.gate(),
        results,
        command,
        shortfall == null ? ExitCode.of(results.trials()) : ExitCode.FAILURE);
  }

  /** Returns the earlier run's arguments and these, if these only say to go on with it. */
  private List<String> resumedArguments(ParseResult parsed) throws IOException {
    boolean bare =
        parsed.matchedOptions().stream()
            .map(OptionSpec::longestName)
            .allMatch(BARE_RESUME::contains);
    if (!flags.resume || (flags.out != null && !bare)) {
      return List.of();
    }
    if (flags.out == null || !Files.isRegularFile(flags.out.resolve(ResultsFile.NAME))) {
      throw new IllegalArgumentException(
          "--resume needs --out with the folder of the run to go on with");
    }
    RunDescription run = ResultsFile.read(flags.out.resolve(ResultsFile.NAME)).run();
    List<String> earlier = run.command();
    if (flags.repeats.budget != null && !earlier.isEmpty()) {
      // A new budget must not change the least repeats, which are part of the plan.
      earlier =
          new ArrayList<>(
              RunDescription.without("--repeats", RunDescription.without("--budget", earlier)));
      earlier.add("--repeats=" + run.repeats());
    }
    return earlier.isEmpty()
        ? earlier
        : Stream.concat(earlier.stream(), parsed.originalArgs().stream().dropWhile("run"::equals))
            .toList();
  }
}
