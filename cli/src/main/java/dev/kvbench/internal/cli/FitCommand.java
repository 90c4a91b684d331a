package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.fit.Fit;
import dev.kvbench.internal.fit.Traits;
import dev.kvbench.internal.formats.Traces;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.render.FitText;
import dev.kvbench.internal.result.AtomicFile;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.run.OutFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a suite that behaves like a trace, and tests whether it does. */
@Command(
    name = "fit",
    description = "Write a suite that behaves like a trace and holds none of its keys or values.")
final class FitCommand extends Subcommand {
  /** All other flags go to both runs of --verify. */
  private static final Set<String> OWN_FLAGS = Set.of("--out", "--force", "--verify", "--results");

  @Parameters(paramLabel = "FILE", description = TraceCommand.FILE_HELP)
  Path trace = Path.of("");

  @Option(
      names = "--out",
      required = true,
      paramLabel = "SUITE.yaml",
      description = "The file for the suite.")
  Path suite = Path.of("");

  @Option(names = "--force", description = "Replace the file of --out if it holds something else.")
  boolean force;

  @Option(
      names = "--verify",
      description = "Run the replay and the suite, and show how far apart they are.")
  boolean verify;

  @Option(
      names = "--results",
      paramLabel = "DIR",
      description = "The folder for the two runs' results (a new dated folder in kvbench-results).")
  @Nullable Path results;

  @Mixin ContenderOptions contenders = new ContenderOptions();

  @Option(
      names = "--baseline",
      paramLabel = "LABEL",
      description = "The contender to divide by (the last).")
  @Nullable String baseline;

  @Option(names = "--repeats", paramLabel = "COUNT", description = "Trials of each contender (6).")
  @Nullable String repeats;

  @Option(
      names = {"-t", "--threads"},
      paramLabel = "COUNT",
      description = "Working threads (the application's busy ones, up to the cores).")
  int threads;

  @Override
  public Integer call() throws IOException {
    IdleFlags idle =
        new IdleFlags(commandLine()).when(!verify, "--results", "it applies to --verify");
    List<String> flags = new ArrayList<>();
    for (OptionSpec option : commandLine().getParseResult().matchedOptionsSet()) {
      if (!OWN_FLAGS.contains(option.longestName())) {
        idle.when(!verify, option.longestName(), "it applies to --verify");
        option
            .originalStringValues()
            .forEach(value -> flags.add(option.longestName() + "=" + value));
      }
    }
    idle.print();
    write();
    PrintWriter err = commandLine().getErr();
    int code =
        verify ? verify(Stream.concat(countingCacheHits(), flags.stream()).toList()) : ExitCode.OK;
    if (code == ExitCode.OK) {
      err.println(
          "Run it at ten times the size: "
              + Formats.command(List.of("--suite", suite.toString(), "--scale", "10")));
    }
    return code;
  }

  /** RocksDB counts its cache hits only on request. */
  private Stream<String> countingCacheHits() {
    return (contenders.engines.isEmpty() ? Stream.of("rocksdb") : contenders.engines.stream())
        .filter(contender -> contender.matches("(?i)(.*=)?\\s*rocksdb\\s*"))
        .map(contender -> contender.split("=", 2)[0].strip() + ".statistics=")
        .filter(key -> contenders.settings.stream().noneMatch(each -> each.startsWith(key)))
        .map(key -> "--set=" + key + "true");
  }

  private void write() throws IOException {
    if (!suite.toString().matches("(?i).*\\.ya?ml") || Files.isDirectory(suite)) {
      throw new IllegalArgumentException(
          "--out needs a file whose name ends in .yaml, unlike " + suite);
    }
    Traits traits = new Traits();
    Traces.read(trace, traits);
    String text = Fit.suite(traits);
    Files.createDirectories(suite.toAbsolutePath().getParent());
    if (force && !(Files.exists(suite) && Files.isSameFile(suite, trace))) {
      AtomicFile.write(suite, text.getBytes(UTF_8));
    } else {
      NewFile.write(suite, text, force ? "it is the trace" : "add --force to replace it");
    }
    traits.notes().forEach(note -> commandLine().getErr().println("note: " + note));
    commandLine()
        .getErr()
        .println(
            "Wrote " + suite + (verify ? "" : ". Add --verify to compare it with the replay."));
  }

  /** These are two ordinary runs, so each can be resumed, repeated and reported by itself. */
  private int verify(List<String> flags) throws IOException {
    Path folder = results != null ? results : OutFolder.dated(Path.of("kvbench-results"));
    Path ofReplay = folder.resolve("replay");
    Path ofSuite = folder.resolve("suite");
    int code = run("--trace=" + trace, ofReplay, flags);
    code = code == ExitCode.OK ? run("--suite=" + suite, ofSuite, flags) : code;
    if (code == ExitCode.OK) {
      commandLine().getOut().print(FitText.of(read(ofReplay), read(ofSuite)));
      commandLine().getOut().flush();
    }
    return code;
  }

  /** A run's own tables are shown only if they tell of a failure. */
  private int run(String work, Path out, List<String> flags) {
    List<String> arguments = new ArrayList<>(List.of(work, "--out=" + out));
    arguments.addAll(flags);
    StringWriter tables = new StringWriter();
    int code =
        Main.execute(
            new PrintWriter(tables), commandLine().getErr(), arguments.toArray(String[]::new));
    if (code != ExitCode.OK) {
      commandLine().getOut().print(tables);
    }
    return code;
  }

  private static Results read(Path folder) throws IOException {
    return ResultsFile.read(folder.resolve(ResultsFile.NAME));
  }
}
