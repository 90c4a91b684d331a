package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.describe.Describer;
import dev.kvbench.internal.formats.Traces;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.render.TraceText;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Describes a trace. */
@Command(
    name = "trace",
    description = "Describe a trace: its mix, sizes, keys, hit rate, skew, scans and rate.")
final class TraceCommand extends Subcommand {
  static final String FILE_HELP =
      "A trace: kvbench's own, a RocksDB query trace, a cache trace of Twitter's or Meta's, or a CSV.";

  @Parameters(paramLabel = "FILE", description = FILE_HELP)
  Path file = Path.of("");

  @Option(
      names = "--options",
      paramLabel = "DIR",
      description = "Write the RocksDB OPTIONS files that the trace holds into this folder.")
  @Nullable Path folder;

  @Override
  public Integer call() throws IOException {
    Describer describer = new Describer();
    Traces.read(file, describer);
    PrintWriter out = commandLine().getOut();
    out.print(new TraceText(describer.description()).terminal());
    out.println();
    Map<String, String> options = describer.optionsByStore();
    List<String> replay = new ArrayList<>(List.of("--trace", file.toString()));
    if (folder != null && !options.isEmpty()) {
      Path first = write(options, folder, out);
      replay.addAll(
          List.of("-e", "tidesdb,app=rocksdb", "--set", "app.options-file=" + first.toString()));
    } else if (!options.isEmpty()) {
      out.println("It holds RocksDB's OPTIONS. Add --options DIR to write them out.");
    }
    if (describer.description().operations() > 0) {
      out.println("Replay it: " + Formats.command(replay));
    }
    out.flush();
    new IdleFlags(commandLine())
        .when(options.isEmpty(), "--options", "the trace holds no OPTIONS file")
        .print();
    return ExitCode.OK;
  }

  /** Writes each different text once, and returns the first one's file. */
  private static Path write(Map<String, String> options, Path folder, PrintWriter out)
      throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new IllegalArgumentException(folder + " is not a folder");
    }
    Map<String, List<String>> stores = new LinkedHashMap<>();
    options.forEach(
        (store, text) -> stores.computeIfAbsent(text, each -> new ArrayList<>()).add(store));
    Files.createDirectories(folder);
    int number = 0;
    for (Map.Entry<String, List<String>> alike : stores.entrySet()) {
      Path target = folder.resolve("OPTIONS-" + ++number);
      NewFile.write(target, alike.getKey(), "choose another folder");
      int others = alike.getValue().size() - 1;
      out.println(
          "Wrote "
              + target
              + " for "
              + Names.oneLine(alike.getValue().get(0))
              + (others > 0 ? " and " + Formats.count(others, "other store") : ""));
    }
    return folder.resolve("OPTIONS-1");
  }
}
