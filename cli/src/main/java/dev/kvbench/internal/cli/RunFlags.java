package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.bench.Benchmark;
import dev.kvbench.bench.Plan;
import dev.kvbench.bench.Scenario;
import dev.kvbench.bench.Workload;
import dev.kvbench.internal.result.RunDescription;
import dev.kvbench.internal.result.Shard;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.suite.Contenders;
import dev.kvbench.internal.suite.OptionSweep;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/** The flags of a run, and what they ask for. */
final class RunFlags {
  @Mixin ContenderOptions contenders = new ContenderOptions();

  @Option(
      names = "--sweep",
      paramLabel = "LABEL.KEY=VALUES",
      description =
          "Enter a contender once with each value of a setting, such as rocksdb.max_write_buffer_number=2,4,8. Several sweeps give every combination.")
  List<String> sweeps = new ArrayList<>();

  @Option(
      names = "--baseline",
      paramLabel = "LABEL",
      description = "The contender that the others are compared with (the last).")
  @Nullable String baseline;

  @Option(
      names = "--suite",
      paramLabel = "SUITE",
      description =
          "A list of scenarios: a name from 'kvbench suites', a YAML file or a YCSB workload file (quick).")
  @Nullable String suite;

  @Option(
      names = "--mix",
      paramLabel = "WEIGHTS",
      description =
          "Operations to interleave, in place of -w or a suite, such as get=8,put=1,prefix=1. They are put, insert, get, get-missing, delete, seek, range, merge, read-modify-write, multi-get, prefix, reverse-range, delete-range and transfer.")
  @Nullable String mix;

  @Option(
      names = "--only",
      paramLabel = "GLOB",
      split = ",",
      hideParamSyntax = true,
      description =
          "Run only the scenarios with such names, as in 'read,write*'. --dry-run lists the names.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--scale",
      paramLabel = "X",
      description =
          "Multiply the work's counts and times, those of flags too, such as by 0.01 (1).")
  String scale = "1";

  @Option(
      names = "--slo",
      paramLabel = "LIMIT",
      description =
          "Search for each contender's highest rate that keeps a limit on p50, p95, p99, p99.9 or max, such as p99=5ms. Latency counts from when an operation was due. A search has about seven trials, each of --duration (2s).")
  @Nullable String slo;

  @Mixin RepeatOptions repeats = new RepeatOptions();

  @Mixin MarginOption margin = new MarginOption();

  @Mixin GateOptions gate = new GateOptions();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "The folder for report.html, report.md, results.json and results.csv (a new dated folder in kvbench-results).")
  @Nullable Path out;

  @Option(
      names = "--profile",
      description =
          "Add flame graphs and the top functions, from extra trials that enter no ratio.")
  boolean profile;

  @Option(
      names = "--dry-run",
      description =
          "Check the settings, print the plan with its time and disk need, and run nothing.")
  boolean dryRun;

  @Option(
      names = "--resume",
      description =
          "Go on with the interrupted run in --out. With no other flag, its own flags apply.")
  boolean resume;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Run only the I-th of N shares of the scenarios; 'kvbench merge' joins them.")
  @Nullable String shard;

  @Mixin BenchtoolOptions benchtool = new BenchtoolOptions();

  Benchmark benchmark(ParseResult parsed) {
    Values overrides = ScenarioFlags.read(parsed);
    Benchmark benchmark = work(overrides);
    overrides
        .given()
        .forEach(
            (parameter, texts) -> benchmark.with(parameter.key(), texts.toArray(String[]::new)));
    List<String> engines = benchtool.engines(contenders.engines);
    benchmark
        .engines(engines.toArray(String[]::new))
        .only(only.toArray(String[]::new))
        .scale(Quantities.number("scale", scale, 1e-12, 1e6))
        .seed(contenders.seed)
        .dbPath(contenders.dbPath)
        .timeout(contenders.timeout())
        .command(repeatable(parsed.originalArgs()));
    for (String assignment : benchtool.settings(engines, contenders.settings)) {
      List<String> parts = Contenders.parts(assignment);
      benchmark.set(parts.get(0), parts.get(1), parts.get(2));
    }
    for (String assignment : sweeps) {
      List<String> parts = Contenders.parts("--sweep", assignment);
      benchmark.sweep(
          parts.get(0), parts.get(1), OptionSweep.split(parts.get(2)).toArray(String[]::new));
    }
    if (profile) {
      benchmark.profile();
    }
    repeats.applyTo(benchmark);
    gate.applyTo(benchmark);
    Optional.ofNullable(slo).ifPresent(benchmark::slo);
    Optional.ofNullable(baseline).ifPresent(benchmark::baseline);
    Optional.ofNullable(margin.share()).ifPresent(benchmark::margin);
    Optional.ofNullable(shard)
        .map(Shard::parse)
        .ifPresent(own -> benchmark.shard(own.number(), own.count()));
    return resume ? benchmark.resume() : benchmark;
  }

  List<String> idleFlags(CommandLine command, Plan plan) {
    IdleFlags idle = new IdleFlags(command);
    benchtool.noteIdle(idle, plan, contenders.engines);
    return idle.warnings();
  }

  private Benchmark work(Values overrides) {
    Optional<Scenario> given =
        overrides
            .find(Parameter.TRACE)
            .map(file -> Scenario.trace(Path.of(file)))
            .or(
                () ->
                    overrides
                        .find(Parameter.WORKLOAD)
                        .map(name -> Scenario.of(Names.parse("workload", Workload.class, name))));
    if (mix != null) {
      if (suite != null || given.isPresent()) {
        throw new IllegalArgumentException(
            "--mix takes the place of -w, --trace and --suite; give only one of them");
      }
      given = Optional.of(Scenario.mix(mix));
    }
    String name = benchtool.testName;
    if (suite == null && given.isPresent()) {
      return Benchmark.of(name == null ? given.get() : given.get().named(name));
    }
    if (name != null) {
      throw new IllegalArgumentException(
          "--test-name names the scenario of -w, so it needs -w and no --suite");
    }
    return Benchmark.suite(suite == null ? "quick" : suite);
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
