package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.report.compare.RunComparison;
import dev.kvbench.internal.report.source.Sources;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares two runs, as a gate for an engine's CI. */
@Command(
    name = "compare",
    description =
        "Compare the throughput of a new run with an old one. Exits with 3 on a regression.")
final class CompareCommand extends Subcommand {

  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description = "A run's folder, a results.json or a CSV of benchtool's.")
  Path before = Path.of("");

  @Parameters(index = "1", paramLabel = "NEW", description = "The same, of the run to judge.")
  Path after = Path.of("");

  @Option(
      names = "--fail-slower",
      paramLabel = "SHARE",
      description =
          "Exit with 3 if the intervals, corrected for their number, show a loss of more than this, such as 5%% (no gate).")
  @Nullable String failSlower;

  @Override
  public Integer call() throws IOException {
    Double tolerance = failSlower == null ? null : tolerance(failSlower);
    RunComparison comparison =
        new RunComparison(Sources.read(before), Sources.read(after), tolerance);
    commandLine().getOut().print(comparison.text());
    if (comparison.hasRegression()) {
      return ExitCode.REGRESSION;
    }
    return comparison.hasFailures() ? ExitCode.FAILURE : ExitCode.OK;
  }

  private static double tolerance(String text) {
    double share = Quantities.number("--fail-slower", text, -Double.MAX_VALUE, Double.MAX_VALUE);
    if (share < 0 || share >= 1) {
      throw new IllegalArgumentException(
          "--fail-slower must be a share below 100%, such as 5% or 0.05, not " + Names.quote(text));
    }
    return share;
  }
}
