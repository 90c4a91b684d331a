package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.cli.ScenarioFlagTable.Flag;
import dev.kvbench.internal.cli.ScenarioFlagTable.Switch;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The flags that describe a scenario: one for each parameter, under the name it has in a suite. */
final class ScenarioFlags {
  private ScenarioFlags() {}

  static void addTo(CommandSpec spec) {
    for (Flag flag : ScenarioFlagTable.FLAGS) {
      String[] names =
          Stream.concat(Stream.of("--" + flag.parameter().key()), flag.aliases().stream())
              .toArray(String[]::new);
      spec.addOption(
          OptionSpec.builder(names)
              .type(String.class)
              .paramLabel(flag.label())
              .description(flag.help().lines().toArray(String[]::new))
              .userObject(flag)
              .build());
    }
    for (Switch each : ScenarioFlagTable.SWITCHES) {
      spec.addOption(
          OptionSpec.builder(each.names().toArray(String[]::new))
              .type(boolean.class)
              .description(each.help())
              .userObject(each)
              .build());
    }
  }

  /** Returns the values that the command line gives. Of two for one parameter, the last counts. */
  static Values read(ParseResult parsed) {
    Values values = Values.NONE;
    for (OptionSpec option : parsed.matchedOptions()) {
      if (option.userObject() instanceof Switch chosen) {
        values = read(values, chosen, option.<Boolean>getValue());
      } else if (option.userObject() instanceof Flag flag) {
        values = read(values, flag.parameter(), option.getValue());
      }
    }
    return values;
  }

  /** Returns what a flag sets, which is equal for two flags of which only the last counts. */
  static String subject(OptionSpec option) {
    return option.userObject() instanceof Switch chosen
        ? "--" + chosen.parameter().key()
        : option.longestName();
  }

  /** With {@code =false}, a switch for a yes or a no means the other, and any other nothing. */
  private static Values read(Values values, Switch chosen, boolean on) {
    if (on) {
      return values.with(chosen.parameter(), chosen.value());
    }
    return chosen.value().matches("true|false")
        ? values.with(chosen.parameter(), Boolean.toString(chosen.value().equals("false")))
        : values;
  }

  private static Values read(Values values, Parameter parameter, String text) {
    if (parameter.isPath() && Files.exists(Path.of(text))) {
      // Its commas are part of its name.
      return values.with(parameter, text);
    }
    if (text.matches(".*(,0\\d\\d(,.*)?)|0,\\d*[1-9]\\d*") && !text.matches("0,1")) {
      throw new IllegalArgumentException(
          "--"
              + parameter.key()
              + " "
              + Names.quote(text)
              + " is ambiguous, since a comma makes a sweep; write numbers like 10M or 0.5, and a sweep from zero like 0.0,2");
    }
    // To benchtool a size of 0 means the default.
    boolean usual =
        text.equals("0")
            && (parameter == Parameter.MEMTABLE_SIZE || parameter == Parameter.BLOCK_CACHE_SIZE);
    return usual ? values : values.with(parameter, List.of(text.split(",", -1)));
  }
}
