package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.suite.Request;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say who takes part and where their stores go. */
final class ContenderOptions {
  @Option(
      names = {"-e", "--engine"},
      split = ",",
      paramLabel = "[LABEL=]ENGINE",
      hideParamSyntax = true,
      description =
          "The contenders, repeated or as a comma list (the suite's, else tidesdb,rocksdb).")
  List<String> engines = new ArrayList<>();

  @Mixin EnginePath enginePath = new EnginePath();

  @Option(
      names = "--set",
      paramLabel = "LABEL.KEY=VALUE",
      description =
          "One contender's setting: a common one, the engine's own option, allocator (jemalloc, mimalloc, tcmalloc or a path), jvm-heap, jvm-options or library.")
  List<String> settings = new ArrayList<>();

  @Option(
      names = {"-d", "--db-path"},
      paramLabel = "DIR",
      description =
          "The folder under which kvbench makes its own scratch folder (the current one).")
  Path dbPath = Path.of(".");

  @Option(
      names = "--seed",
      paramLabel = "NUMBER",
      description = "The seed of all keys, values and operations (42).")
  long seed = Request.USUAL_SEED;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long an engine may make no progress (2m).")
  String timeout = "2m";

  Duration timeout() {
    return Quantities.duration("timeout", timeout);
  }
}
