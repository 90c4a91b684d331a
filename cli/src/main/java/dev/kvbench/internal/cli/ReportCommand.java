package dev.kvbench.internal.cli;

import dev.kvbench.internal.report.Reports;
import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.source.Sources;
import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.run.OutFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Renders stored results again. */
@Command(
    name = "report",
    description = "Render stored results again: kvbench's own, or a CSV of TidesDB's benchtool.")
final class ReportCommand extends Subcommand {
  private static final long LARGE_BYTES = 4 << 20;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A run's folder, a results.json or a CSV. Several are shown as one run.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "The folder for the reports; it may be the run's own (none: only print the tables).")
  @Nullable Path out;

  @Option(
      names = "--baseline",
      paramLabel = "LABEL",
      description = "The contender to divide by (the run's own).")
  @Nullable String baseline;

  @Mixin MarginOption margin = new MarginOption();

  @Mixin GateOptions gate = new GateOptions();

  @Override
  public Integer call() throws IOException {
    CommandLine command = commandLine();
    Gate limits = gate.gate();
    if (files.stream().mapToLong(file -> Sources.fileOf(file).toFile().length()).sum()
        > LARGE_BYTES) {
      QuickCompiler.use();
    }
    Results results = margin.appliedTo(Sources.read(files, baseline));
    new IdleFlags(command)
        .when(Run.of(results).challengers().isEmpty(), "--baseline", "there is only one contender")
        .print();
    String tables;
    if (out == null) {
      tables = Reports.terminal(results);
    } else {
      Reports.checkReplaceable(results, out);
      try (OutFolder folder = OutFolder.claim(out, true)) {
        tables = Reports.write(results, folder.path());
      }
    }
    command.getOut().print(tables);
    command.getOut().flush();
    command
        .getErr()
        .println(
            out == null
                ? "Add --out DIR to write the reports."
                : "Report: " + out.resolve(Outputs.HTML));
    return GateOptions.conclude(
        limits, results, command, limits.isSet() ? ExitCode.of(results.trials()) : ExitCode.OK);
  }
}
