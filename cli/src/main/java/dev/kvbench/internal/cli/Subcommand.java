package dev.kvbench.internal.cli;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.store.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the commands share: {@code --help}, the way to their output, and a scratch folder. */
abstract class Subcommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Work that needs a folder for its stores. */
  interface ScratchWork<T> {
    T in(Path folder) throws IOException;
  }

  /** Does work in a new scratch folder under {@code parent}, which Ctrl-C too removes. */
  static <T> T inScratch(Path parent, ScratchWork<T> work) throws IOException {
    try (Interruption interruption = new Interruption();
        Scratch scratch = Scratch.under(parent)) {
      T result = work.in(scratch.path());
      if (interruption.acknowledge()) {
        throw new Stopped();
      }
      return result;
    }
  }

  final CommandLine commandLine() {
    return requireNonNull(spec).commandLine();
  }
}
