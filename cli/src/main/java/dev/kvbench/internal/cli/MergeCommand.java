package dev.kvbench.internal.cli;

import dev.kvbench.internal.report.Reports;
import dev.kvbench.internal.report.source.Sources;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.run.OutFolder;
import dev.kvbench.internal.run.ShardMerge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Joins the shards of a run. */
@Command(
    name = "merge",
    description =
        "Join the results of a run's shards. Exits with 1 if one is missing or unfinished.")
final class MergeCommand extends Subcommand {

  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "Each shard's --out folder, or its results.json.")
  List<Path> shards = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new folder for the joined results and reports.")
  Path out = Path.of("");

  @Override
  public Integer call() throws IOException {
    CommandLine command = commandLine();
    List<Map.Entry<Path, Results>> parts = new ArrayList<>();
    for (Path shard : shards) {
      Path file = Sources.fileOf(shard);
      if (Files.exists(file)) {
        parts.add(Map.entry(file, ResultsFile.read(file)));
      } else {
        command.getErr().println("warning: " + shard + " has no results");
      }
    }
    if (parts.isEmpty()) {
      throw new IllegalArgumentException("none of the given folders has results to merge");
    }
    ShardMerge.Merged merged = ShardMerge.merge(parts);
    Results results = merged.results();
    try (OutFolder folder = OutFolder.claim(out, false)) {
      for (Map.Entry<Path, Results> part : parts) {
        folder.copyLogs(part.getKey(), part.getValue().trials());
      }
      command.getOut().print(Reports.write(results, folder.path()));
    }
    merged.gaps().forEach(gap -> command.getErr().println("kvbench: " + gap));
    return merged.gaps().isEmpty() ? ExitCode.of(results.trials()) : ExitCode.FAILURE;
  }
}
