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
          "The contenders, as a comma list of names from 'kvbench engines'. Labels let one engine enter twice, as in a=rocksdb,b=rocksdb (a suite's own, else tidesdb,rocksdb).")
  List<String> engines = new ArrayList<>();

  @Mixin EnginePath enginePath = new EnginePath();

  @Option(
      names = "--set",
      paramLabel = "LABEL.KEY=VALUE",
      description = {
        "Give one contender a setting, as in rocksdb.compression=zstd. LABEL is its label or its engine. KEY is one of:",
        "- a setting that all engines have, such as durability",
        "- one of the engine's own options, by its own name",
        "- allocator: system, jemalloc, mimalloc, tcmalloc or a path",
        "- jvm-heap or jvm-options, for the contender's JVM",
        "- library: another build of the engine, or a plugin"
      })
  List<String> settings = new ArrayList<>();

  @Option(
      names = {"-d", "--db-path"},
      paramLabel = "DIR",
      description =
          "Where the stores go, and so which disk is measured. kvbench makes a scratch folder there and removes it (the current folder).")
  Path dbPath = Path.of(".");

  @Option(
      names = "--seed",
      paramLabel = "NUMBER",
      description = "The seed of all keys, values and operations (42).")
  long seed = Request.USUAL_SEED;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description =
          "Give up on an engine that neither completes an operation nor uses the disk for this long (2m).")
  String timeout = "2m";

  Duration timeout() {
    return Quantities.duration("timeout", timeout);
  }
}
