package dev.kvbench.internal.cli;

import dev.kvbench.api.Durability;
import dev.kvbench.api.Engines;
import dev.kvbench.api.internal.Names;
import dev.kvbench.bench.Goal;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Workload;
import dev.kvbench.internal.suite.Suites;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Prints the script with which a shell completes kvbench's command lines. */
@Command(
    name = "completion",
    description = {
      "Print a script for completion with Tab in bash and zsh.",
      "Turn it on with: source <(./kvbench completion)"
    })
final class CompletionCommand extends Subcommand {
  /** Picocli's script turns the shell's own completion of files off, which --trace needs. */
  private static final String NO_FILES = "compopt +o default";

  @Override
  public Integer call() {
    CommandLine root = Main.commands();
    Map<String, List<String>> names = namesByLabel();
    Main.withSubcommands(root).forEach(command -> offer(names, command.getCommandSpec()));
    commandLine().getOut().print(AutoComplete.bash("kvbench", root).replace(NO_FILES, ":"));
    return ExitCode.OK;
  }

  /** The script keeps one list for each label of a value, whichever flags have it. */
  private static Map<String, List<String>> namesByLabel() {
    return Map.of(
        "[LABEL=]ENGINE",
        Stream.concat(Engines.names().stream(), LeftOut.ENGINES.stream()).distinct().toList(),
        "SUITE",
        Suites.BUILT_IN,
        "WORKLOAD",
        Names.all(Workload.class),
        "PATTERN",
        Names.all(KeyPattern.class),
        "FORMAT",
        Names.all(KeyFormat.class),
        "CLASS",
        Names.all(Durability.class),
        "GOAL",
        Names.all(Goal.class));
  }

  private static void offer(Map<String, List<String>> namesByLabel, CommandSpec command) {
    for (ArgSpec argument : List.copyOf(command.args())) {
      List<String> names = namesByLabel.get(argument.paramLabel());
      if (names != null && argument instanceof OptionSpec option) {
        command.remove(option).add(option.toBuilder().completionCandidates(names).build());
      } else if (names != null && argument instanceof PositionalParamSpec positional) {
        command.remove(positional).add(positional.toBuilder().completionCandidates(names).build());
      }
    }
  }
}
