package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.NativeLibraries;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.trace.RecordOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs an application under the agent. Its own words go to standard error. */
@Command(
    name = "record",
    customSynopsis = {
      "kvbench record --out FILE [OPTIONS] -- COMMAND...",
      "       kvbench record --write-agent JAR"
    },
    description =
        "Run an application on rocksdbjni or KvStore, and write a trace of its traffic."
            + " Exits with the application's code.")
final class RecordCommand extends Subcommand {
  private static final String AGENT = "kvbench-agent.jar";

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "The trace, a new file. It holds your keys and values. A second JVM writes a numbered file beside it.")
  @Nullable Path out;

  @Option(
      names = "--max-time",
      paramLabel = "TIME",
      description = "Stop recording this long after the first operation, as in 5m.")
  @Nullable String time;

  @Option(
      names = "--max-size",
      paramLabel = "SIZE",
      description = "Stop recording before the file outgrows this, as in 2GiB.")
  @Nullable String size;

  @Option(
      names = "--sizes-only",
      description = "Keep the sizes and compressibility of values, not their bytes. Keys stay.")
  boolean sizesOnly;

  @Option(
      names = "--sample",
      paramLabel = "SHARE",
      description = "Keep only this share of the rows that a store already holds, as in 1%%.")
  String sample = "1";

  @Option(
      names = "--write-agent",
      paramLabel = "JAR",
      description = "Only write the agent's jar, for java -javaagent:JAR=FILE.")
  @Nullable Path agentCopy;

  @Parameters(paramLabel = "COMMAND", description = "Java, or anything that starts it.")
  List<String> application = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (agentCopy != null) {
      return writeAgent(agentCopy);
    }
    if (out == null || application.isEmpty()) {
      throw new IllegalArgumentException(
          "record needs a file and a command, as in"
              + " kvbench record --out app.trace -- java -jar app.jar");
    }
    RecordOptions options = options(out);
    List<Path> older = traces(options);
    int code = Application.run(application, "-javaagent:" + agent() + "=" + options);
    List<Path> written = traces(options).stream().filter(file -> !older.contains(file)).toList();
    Recorded.report(written, sizesOnly, commandLine().getErr());
    return code;
  }

  private RecordOptions options(Path file) {
    RecordOptions options =
        new RecordOptions(
            requireNew("--out", file),
            time == null ? null : Quantities.duration("--max-time", time),
            size == null
                ? Long.MAX_VALUE
                : Quantities.size("--max-size", size, RecordOptions.LEAST_BYTES, Long.MAX_VALUE),
            sizesOnly,
            Quantities.number("--sample", sample, 0, 1));
    if (String.valueOf(file.getFileName()).matches("(?s).*,\\s*[\\w-]+=.*")) {
      throw new IllegalArgumentException(
          "the end of --out " + Names.quote(file.toString()) + " would be read as an option");
    }
    return options;
  }

  private int writeAgent(Path copy) throws IOException {
    if (!application.isEmpty() || commandLine().getParseResult().matchedOptionsSet().size() > 1) {
      throw new IllegalArgumentException("--write-agent takes no command and no other flag");
    }
    Files.copy(agent(), requireNew("--write-agent", copy));
    PrintWriter err = commandLine().getErr();
    err.println("Wrote the agent. Next, add this to the application's JVM options:");
    err.println("  -javaagent:" + copy.toAbsolutePath() + "=app.trace");
    return ExitCode.OK;
  }

  /** It stays in the cache, since a JVM that the command starts later would die without it. */
  private static Path agent() {
    return NativeLibraries.unpack(RecordCommand.class, "/dev/kvbench/agent/" + AGENT, AGENT);
  }

  private static Path requireNew(String flag, Path file) {
    Path absolute = file.toAbsolutePath();
    String named = flag + " " + Names.quote(file.toString());
    if (Files.exists(absolute, LinkOption.NOFOLLOW_LINKS)) {
      throw new IllegalArgumentException(named + " exists already; name a new file");
    }
    Path folder = absolute.getParent();
    if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new IllegalArgumentException(named + " is not in a folder that can be written");
    }
    return absolute;
  }

  /** Each JVM takes the first free name, so those that are taken have no gap. */
  private static List<Path> traces(RecordOptions options) {
    return IntStream.iterate(1, n -> n + 1)
        .mapToObj(n -> options.numbered(n).file())
        .filter(file -> !file.equals(options.file()) || Files.exists(file))
        .takeWhile(Files::exists)
        .toList();
  }
}
