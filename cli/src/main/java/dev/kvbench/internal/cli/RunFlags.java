package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.driver.Order;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Shard;
import dev.kvbench.internal.run.RunOptions;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Suite;
import dev.kvbench.internal.suite.Suites;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** The flags of a run, and what they ask for. */
final class RunFlags {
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

  @Mixin RepeatOptions repeats = new RepeatOptions();

  @Mixin MarginOption margin = new MarginOption();

  @Mixin GateOptions gate = new GateOptions();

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

  Order order(ParseResult parsed) {
    Values overrides = ScenarioFlags.read(parsed);
    Order order =
        new Order(suite(overrides.has(Parameter.WORKLOAD) || overrides.has(Parameter.TRACE)));
    order.overrides = overrides;
    order.engines = benchtool.engines(contenders.engines);
    order.settings = benchtool.settings(order.engines, contenders.settings);
    order.baseline = baseline;
    order.only = only;
    order.scale = Quantities.number("scale", scale, 1e-12, 1e6);
    order.seed = contenders.seed;
    repeats.fill(order);
    order.margin = margin.share();
    order.gate = gate.gate();
    order.dbPath = contenders.dbPath;
    order.timeout = contenders.timeout();
    order.shard = shard == null ? null : Shard.parse(shard);
    order.resume = resume;
    order.command = repeatable(parsed.originalArgs());
    return order;
  }

  List<String> idleFlags(CommandLine command, Plan plan, RunOptions options) {
    IdleFlags idle =
        new IdleFlags(command)
            .when(plan.contenders().size() == 1, "--baseline", "there is only one contender");
    repeats.noteIdle(idle, plan, options.schedule());
    benchtool.noteIdle(idle, plan, contenders.engines);
    return idle.warnings();
  }

  private Suite suite(boolean hasWorkload) {
    String name = benchtool.testName == null ? null : Planner.name(benchtool.testName);
    if (mix != null) {
      if (suite != null || hasWorkload) {
        throw new IllegalArgumentException(
            "--mix takes the place of -w, --trace and --suite; give only one of them");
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

  /** Leaves out where the results went, since a repetition needs a folder of its own. */
  private static List<String> repeatable(List<String> arguments) {
    List<String> kept =
        RunDescription.without("--out", arguments).stream()
            .filter(argument -> !argument.matches("--resume(=.*)?"))
            .toList();
    // No arguments would read as a run whose command is not known.
    return kept.isEmpty() ? List.of("run") : kept;
  }
}
