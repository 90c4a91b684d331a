package dev.kvbench.internal.cli;

import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.report.compare.RunComparison;
import dev.kvbench.internal.report.source.Sources;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Compares two runs, as a gate for an engine's CI. */
@Command(
    name = "compare",
    description =
        "Compare a new run with an old one. With a --fail flag, it exits with 3 on a regression.")
final class CompareCommand extends Subcommand {

  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "A run's folder, a results.json or a CSV of benchtool's.")
  Path before = Path.of("");

  @Parameters(index = "1", paramLabel = "NEW", description = "The same, of the run to judge.")
  Path after = Path.of("");

  @Mixin GateOptions gate = new GateOptions();

  @Mixin MarginOption margin = new MarginOption();

  @Override
  public Integer call() throws IOException {
    Gate limits = gate.gate();
    RunComparison comparison =
        new RunComparison(Sources.read(before), margin.appliedTo(Sources.read(after)), limits);
    commandLine().getOut().print(comparison.text());
    return ExitCode.of(
        comparison.judgement(), comparison.hasFailures() ? ExitCode.FAILURE : ExitCode.OK);
  }
}
