package dev.kvbench.internal.cli;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.report.Analysis;
import dev.kvbench.internal.report.Precision;
import dev.kvbench.internal.report.Reports;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.run.OutFolder;
import dev.kvbench.internal.run.Run;
import dev.kvbench.internal.run.RunOptions;
import dev.kvbench.internal.run.Shard;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.schedule.FixedRepeats;
import dev.kvbench.internal.schedule.UntilPrecise;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suite;
import dev.kvbench.internal.suite.Suites;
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
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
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
      "or nothing was measured; 2 bad input, nothing was run; 3 compare found a regression."
    })
final class RunCommand implements Callable<Integer> {
  private static final Set<String> BARE_RESUME = Set.of("--resume", "--out", "--dry-run");

  @Spec @Nullable CommandSpec spec;

  @Mixin ContenderOptions contenders = new ContenderOptions();

  @Option(
      names = "--baseline",
      paramLabel = "LABEL",
      description = "The contender that the others are compared with (the last).")
  @Nullable String baseline;

  @Option(
      names = "--suite",
      paramLabel = "NAME|FILE",
      description =
          "A built-in suite (see 'kvbench suites'), a YAML suite or a YCSB workload file.")
  @Nullable String suite;

  @Option(
      names = "--mix",
      paramLabel = "WEIGHTS",
      description =
          "Operations to interleave, in place of -w or a suite, such as get=8,put=1,prefix=1.")
  @Nullable String mix;

  @Option(
      names = "--only",
      paramLabel = "GLOB",
      split = ",",
      hideParamSyntax = true,
      description = "Run only the scenarios with such names.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--scale",
      paramLabel = "X",
      description = "Multiply all counts and times, those of flags too, such as by 0.01.")
  String scale = "1";

  @Option(
      names = "--repeats",
      paramLabel = "COUNT",
      description = "Trials of each contender in each scenario (3 for quick, else 6).")
  @Nullable String repeats;

  @Option(
      names = "--precision",
      paramLabel = "SHARE",
      description =
          "Repeat further until each throughput's 95%% interval is within this share of its ratio, such as 5%%.")
  @Nullable String precision;

  @Option(
      names = "--max-repeats",
      paramLabel = "COUNT",
      description = "Where --precision gives up (30).")
  String mostRepeats = "30";

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Gets results.json, results.csv, report.md and report.html (a new dated folder in kvbench-results).")
  @Nullable Path out;

  @Option(
      names = "--dry-run",
      description =
          "Check the settings, print the plan with its time and disk need, and run nothing.")
  boolean dryRun;

  @Option(
      names = "--resume",
      description =
          "Run what is missing from the run in --out. With no other flag, its own flags apply.")
  boolean resume;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Run only the I-th of N shares of the scenarios; 'kvbench merge' joins them.")
  @Nullable String shard;

  @ArgGroup(
      validate = false,
      exclusive = false,
      order = 3,
      heading = "%nFor benchtool's command lines:%n")
  BenchtoolOptions benchtool = new BenchtoolOptions();

  static CommandLine create() {
    CommandLine command = new CommandLine(new RunCommand());
    ScenarioFlags.addTo(command.getCommandSpec());
    return command;
  }

  @Override
  public Integer call() throws IOException {
    CommandLine command = requireNonNull(spec).commandLine();
    ParseResult parsed = command.getParseResult();
    if (resume
        && (out == null || !Files.isRegularFile(out.resolve(ResultsFile.NAME)))
        && (out == null || isBare(parsed))) {
      throw new IllegalArgumentException(
          "--resume needs --out with the folder of the run to go on with");
    }
    if (resume && out != null && isBare(parsed)) {
      List<String> earlier = ResultsFile.read(out.resolve(ResultsFile.NAME)).run().command();
      if (!earlier.isEmpty()) {
        return Main.execute(
            command.getOut(),
            command.getErr(),
            Stream.concat(earlier.stream(), parsed.originalArgs().stream().dropWhile("run"::equals))
                .toArray(String[]::new));
      }
    }
    Plan asked = plan(ScenarioFlags.read(parsed));
    RunOptions options = options(asked, repeatable(parsed.originalArgs()));
    Plan plan = asked.noting(idleFlags(command, asked, options));
    benchtool.checkFiles();
    plan.notes().forEach(note -> command.getErr().println("warning: " + note));
    if (dryRun) {
      command.getOut().print(PlanText.checked(plan, options));
      return ExitCode.OK;
    }
    try (Interruption interruption = new Interruption();
        OutFolder folder =
            OutFolder.claim(
                out != null ? out : OutFolder.dated(Path.of("kvbench-results")), resume)) {
      return run(new Run(plan, options, folder), plan, folder.path(), interruption, command);
    }
  }

  private int run(Run run, Plan plan, Path folder, Interruption interruption, CommandLine command)
      throws IOException {
    boolean stopped = false;
    int earlier = run.results().map(results -> results.trials().size()).orElse(0);
    try (Progress progress = new Progress(command.getErr(), PlanText.headline(plan))) {
      run.execute(progress);
    } catch (Stopped | IOException e) {
      if (!interruption.acknowledge()) {
        throw e;
      }
      stopped = true;
    }
    Results results = run.results().orElseThrow(Stopped::new);
    String table = Reports.write(results, folder);
    command.getOut().print(table);
    command.getOut().flush();
    if (stopped) {
      command
          .getErr()
          .println(
              "Interrupted. The finished trials are kept; go on with: "
                  + Formats.command(List.of("--resume", "--out", folder.toString())));
      return ExitCode.FAILURE;
    }
    if (results.trials().size() > earlier) {
      benchtool.write(table, results);
    }
    command.getErr().println("Results and report: " + folder.resolve(Outputs.HTML));
    // A shard may be dealt no scenario, which is no fault of its own.
    return results.trials().isEmpty() ? ExitCode.OK : ExitCode.of(results.trials());
  }

  private Suite suite(boolean hasWorkload) {
    String name = benchtool.testName == null ? null : Planner.name(benchtool.testName);
    if (mix != null) {
      if (suite != null || hasWorkload) {
        throw new IllegalArgumentException(
            "--mix takes the place of -w and --suite; give one of the three");
      }
      return Suite.ofMix(name, Mix.parse(mix));
    }
    if (name != null && (suite != null || !hasWorkload)) {
      throw new IllegalArgumentException(
          "--test-name names the scenario of -w, so it needs -w and no --suite");
    }
    return suite == null && hasWorkload
        ? Suite.ofFlags(name)
        : Suites.load(suite == null ? "quick" : suite);
  }

  private Plan plan(Values overrides) {
    Suite chosen = suite(overrides.has(Parameter.WORKLOAD));
    List<String> engines = benchtool.engines(contenders.engines);
    return Planner.plan(
        chosen,
        new Request(
            engines,
            benchtool.settings(engines, contenders.settings),
            overrides,
            only,
            Quantities.number("scale", scale, 1e-12, 1e6),
            baseline,
            repeats == null ? null : Planner.repeats(repeats),
            contenders.seed));
  }

  private RunOptions options(Plan plan, List<String> command) {
    double width = precision == null ? 0 : Quantities.number("precision", precision, 0.0001, 0.99);
    int most = (int) Quantities.count("max-repeats", mostRepeats, 1, 1000);
    return new RunOptions(
        Main.VERSION,
        command,
        contenders.dbPath,
        shard == null ? null : Shard.parse(shard),
        contenders.timeout(),
        precision == null
            ? new FixedRepeats()
            : new UntilPrecise(most, trials -> Precision.reached(trials, plan.baseline(), width)),
        Analysis::of);
  }

  private List<String> idleFlags(CommandLine command, Plan plan, RunOptions options) {
    IdleFlags idle =
        new IdleFlags(command)
            .when(precision == null, "--max-repeats", "it applies to --precision")
            .when(
                options.schedule().mostRepeats(plan) <= plan.repeats(),
                "--precision",
                "--max-repeats is no more than the "
                    + Formats.count(plan.repeats(), "repeat")
                    + " that run anyway")
            .when(plan.contenders().size() == 1, "--baseline", "there is only one contender");
    benchtool.noteIdle(idle, plan, contenders.engines);
    return idle.warnings();
  }

  private static boolean isBare(ParseResult parsed) {
    return parsed.matchedOptions().stream()
        .map(OptionSpec::longestName)
        .allMatch(BARE_RESUME::contains);
  }

  /** Leaves out where the results went, since a repetition needs a folder of its own. */
  private static List<String> repeatable(List<String> arguments) {
    return RunDescription.without("--out", arguments).stream()
        .filter(argument -> !argument.matches("--resume(=.*)?"))
        .toList();
  }
}
