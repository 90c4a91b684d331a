package dev.kvbench.internal.cli;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_DESCRIPTION;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_FOOTER;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_SYNOPSIS;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_SYNOPSIS_HEADING;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/**
 * The layout of a command's help: examples, then its flags by task. It only renders, where
 * picocli's own groups would also take part in parsing.
 */
record HelpPage(List<String> examples, List<Group> groups) {
  private static final String SECTION_KEY_EXAMPLES = "examples";

  /** Flags, by their long names, in the order in which they are shown. */
  record Group(String heading, List<String> flags) {}

  void applyTo(CommandSpec command) {
    UsageMessageSpec usage = command.usageMessage();
    usage.abbreviateSynopsis(!groups.isEmpty());
    usage.sectionMap().put(SECTION_KEY_EXAMPLES, help -> exampleList());
    usage.sectionMap().put(SECTION_KEY_OPTION_LIST, this::flagList);
    usage.sectionKeys(
        List.of(
            SECTION_KEY_SYNOPSIS_HEADING,
            SECTION_KEY_SYNOPSIS,
            SECTION_KEY_DESCRIPTION,
            SECTION_KEY_EXAMPLES,
            SECTION_KEY_COMMAND_LIST_HEADING,
            SECTION_KEY_COMMAND_LIST,
            SECTION_KEY_OPTION_LIST,
            SECTION_KEY_FOOTER));
  }

  private String exampleList() {
    return examples.stream().collect(Collectors.joining("\n  ", "\nExamples:\n  ", "\n"));
  }

  private String flagList(Help help) {
    CommandSpec command = help.commandSpec();
    StringBuilder text = new StringBuilder(section("Arguments", help.parameterList()));
    List<OptionSpec> rest = new ArrayList<>(command.options());
    for (Group group : groups) {
      List<OptionSpec> options = group.flags().stream().map(command::findOption).toList();
      text.append(section(group.heading(), table(help, options)));
      rest.removeAll(options);
    }
    return text + section(groups.isEmpty() ? "Flags" : "Help", table(help, rest));
  }

  private static String table(Help help, List<OptionSpec> options) {
    Help.Layout layout = help.createDefaultLayout();
    layout.addOptions(options, help.parameterLabelRenderer());
    return layout.toString();
  }

  /** A group is empty where a command hides all its flags. */
  private static String section(String heading, String table) {
    return table.isEmpty() ? "" : "\n" + heading + ":\n" + table;
  }
}
