package dev.kvbench.internal.cli;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.suite.Suites;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Lists the built-in suites, or prints one. */
@Command(
    name = "suites",
    description = "List the built-in suites, or print one as YAML to copy and change.")
final class SuitesCommand implements Callable<Integer> {
  @Spec @Nullable CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The suite to print.")
  @Nullable String name;

  @Override
  public Integer call() {
    PrintWriter out = requireNonNull(spec).commandLine().getOut();
    if (name != null) {
      out.print(Suites.text(name));
    } else {
      Suites.BUILT_IN.forEach(
          each -> out.printf("%-29s %s%n", each, Suites.load(each).description()));
    }
    return ExitCode.OK;
  }
}
