package dev.kvbench.internal.cli;

import dev.kvbench.internal.suite.Suites;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Lists the built-in suites, or prints one. */
@Command(
    name = "suites",
    description = "List the built-in suites, or print one as YAML to copy and change.")
final class SuitesCommand extends Subcommand {

  @Parameters(arity = "0..1", paramLabel = "SUITE", description = "The suite to print.")
  @Nullable String name;

  @Override
  public Integer call() {
    PrintWriter out = commandLine().getOut();
    if (name != null) {
      out.print(Suites.text(name));
    } else {
      Suites.BUILT_IN.forEach(
          each -> out.printf("%-29s %s%n", each, Suites.load(each).description()));
    }
    return ExitCode.OK;
  }
}
