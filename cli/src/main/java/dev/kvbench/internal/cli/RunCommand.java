package dev.kvbench.internal.cli;

import static java.util.Objects.requireNonNull;

import dev.kvbench.bench.Benchmark;
import dev.kvbench.bench.Judgement;
import dev.kvbench.bench.Plan;
import dev.kvbench.bench.Results;
import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Tuning;
import dev.kvbench.internal.run.OutFolder;
import java.io.IOException;
import java.io.PrintWriter;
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
    description =
        "Compares embedded key-value engines on your workload, checking every answer. With no --suite, -w, --mix or --trace it runs the suite 'quick' on TidesDB and RocksDB.",
    commandListHeading = "%nCommands ('kvbench COMMAND --help' describes one):%n",
    footer = {
      "",
      "Defaults are in brackets. A contender is an engine with its settings, and a trial is one run of one scenario on one contender.",
      "A comma list for a flag that describes the work, or sets all engines alike, gives a scenario for each value. Beside a suite, such a flag overrides the suite's value.",
      "Counts are decimal (10M, 1e6), sizes binary (64MiB, 4k), shares like 5%% or 0.05 and times like 30s.",
      "",
      "Exit codes:",
      "  0  all trials were ok or unsupported",
      "  1  a trial was wrong, failed, crashed or timed out; or nothing was measured, the budget was",
      "     too small or a --fail flag could not judge",
      "  2  bad input, and nothing was run",
      "  3  a --fail flag found a regression"
    })
class RunCommand implements Callable<Integer> {
  private static final Set<String> BARE_RESUME =
      Set.of("--resume", "--out", "--dry-run", "--budget", "--profile");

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
    Plan asked = benchmark(command.getParseResult()).plan();
    Plan plan = asked.noting(flags.idleFlags(command, asked));
    flags.benchtool.checkFiles();
    plan.warnings().forEach(warning -> command.getErr().println("warning: " + warning));
    try (Interruption interruption = new Interruption()) {
      if (flags.dryRun) {
        command.getOut().print(plan.dryRun());
        return ExitCode.OK;
      }
      Path out = flags.out != null ? flags.out : OutFolder.dated(Path.of("kvbench-results"));
      ProgressLines progress = new ProgressLines(command.getErr(), plan.toString());
      Results results;
      try (progress) {
        results = plan.start(out, progress).await();
      }
      interruption.acknowledge();
      if (results.cancelled() && !Files.exists(begun(out))) {
        throw new Stopped();
      }
      command.getOut().print(Files.exists(out.resolve(ResultsFile.NAME)) ? results.text() : "");
      command.getOut().flush();
      if (progress.anyFinished() && !results.cancelled()) {
        flags.benchtool.write(results.text(), out.resolve(ResultsFile.NAME));
      }
      return conclude(results, command);
    }
  }

  /** Returns what the flags ask for. */
  Benchmark benchmark(ParseResult parsed) {
    return flags.benchmark(parsed);
  }

  /**
   * Returns the results from which a run goes on: until a tuning has its own, those of its search.
   */
  private static Path begun(Path out) {
    Path own = out.resolve(ResultsFile.NAME);
    return Files.exists(own) ? own : out.resolve(Tuning.FOLDER).resolve(ResultsFile.NAME);
  }

  private static int conclude(Results results, CommandLine command) {
    PrintWriter err = command.getErr();
    String resume = Formats.command(List.of("--resume", "--out", results.folder().toString()));
    if (results.cancelled()) {
      err.println("Interrupted. The finished trials are kept; go on with: " + resume);
      return ExitCode.FAILURE;
    }
    err.println("Results and report: " + results.folder().resolve(Outputs.HTML));
    if (!results.tuned().isEmpty()) {
      String suite = results.folder().resolve(Outputs.TUNED).toString();
      err.println(
          "Run the recommended settings with: " + Formats.command(List.of("--suite", suite)));
    }
    results
        .budgetNeeded()
        .ifPresent(
            enough ->
                err.println(
                    results.shortfall().orElseThrow()
                        + " Go on with: "
                        + resume
                        + " --budget "
                        + enough.toSeconds()
                        + "s"));
    if (results.ok() && results.trials().isEmpty()) {
      // A shard may be dealt no scenario, which is no fault of its own.
      return ExitCode.OK;
    }
    Judgement judgement = results.judgement();
    if (!judgement.text().isEmpty()) {
      command.getOut().print("\n" + judgement.text());
    }
    return switch (judgement.outcome()) {
      case PASSED -> results.ok() ? ExitCode.OK : ExitCode.FAILURE;
      case REGRESSED -> ExitCode.REGRESSION;
      case UNJUDGED -> ExitCode.FAILURE;
    };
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
    if (flags.out == null) {
      throw new IllegalArgumentException(
          "--resume needs --out with the folder of the run to go on with");
    }
    if (!Files.isRegularFile(begun(flags.out))) {
      throw new IllegalArgumentException(
          flags.out + " holds no finished trial to go on from; give the run's whole command again");
    }
    RunDescription run = ResultsFile.read(begun(flags.out)).run();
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
        : Stream.concat(
                earlier.stream(),
                parsed.originalArgs().stream().dropWhile(Set.of("run", "tune")::contains))
            .toList();
  }
}
