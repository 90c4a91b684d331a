package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

class HelpTest {
  private static final int MOST_FLAGS_WITHOUT_HEADINGS = 3;

  @TempDir Path folder;

  static Stream<String> commandsWithPages() {
    return HelpPages.ALL.keySet().stream().sorted();
  }

  @Test
  void aCommandWithManyFlagsHasEachInOneGroup() {
    assertThat(Main.withSubcommands(Main.commands()))
        .filteredOn(
            command -> command.getCommandSpec().options().size() > MOST_FLAGS_WITHOUT_HEADINGS)
        .isNotEmpty()
        .allSatisfy(
            command -> {
              assertThat(HelpPages.ALL).containsKey(command.getCommandName());
              assertThat(HelpPages.ALL.get(command.getCommandName()).groups())
                  .flatExtracting(HelpPage.Group::flags)
                  .containsExactlyInAnyOrderElementsOf(flagsOf(command));
            });
  }

  @ParameterizedTest
  @MethodSource("commandsWithPages")
  void examplesComeBeforeAnyFlagAndNoLineIsTooWide(String name) {
    Ran ran = Ran.command(folder, name.equals("kvbench") ? "--help" : name + " --help");
    assertThat(ran.exitCode()).isZero();
    assertThat(ran.out().split("\n\n", -1)[1]).startsWith("Examples:\n  kvbench ");
    assertThat(ran.out().lines()).allMatch(line -> line.length() <= 100);
  }

  @ParameterizedTest
  @MethodSource("commandsWithPages")
  void eachExampleParsesAsItsCommand(String name) throws IOException {
    for (String example : HelpPages.ALL.get(name).examples()) {
      assertThat(Invocation.of(example, folder).command())
          .as("%s", example)
          .isEqualTo(name.equals("kvbench") ? "run" : name);
    }
  }

  @Test
  void aFlagStandsUnderItsHeadingAndAHiddenOneNowhere() {
    assertThat(Ran.command(folder, "--help").out())
        .containsPattern("\nFail a build on a regression:\n +--fail-slower=SHARE");
    assertThat(Ran.command(folder, "tune --help").out())
        .doesNotContain("Fail a build", "--shard=")
        .contains("Direct the search:");
  }

  @Test
  void everyWorkloadPatternAndOperationIsNamedByItsFlag() {
    assertThat(wordsOf("--workload")).containsAll(Names.all(Workload.class));
    assertThat(wordsOf("--pattern")).containsAll(Names.all(KeyPattern.class));
    assertThat(wordsOf("--mix"))
        .containsAll(
            Stream.of(Operation.values())
                .filter(each -> !each.isWholeStore())
                .map(Names::of)
                .toList());
  }

  private static List<String> wordsOf(String flag) {
    String[] lines = Main.commands().getCommandSpec().findOption(flag).description();
    return List.of(String.join(" ", lines).split("[^a-z-]+", -1));
  }

  private static List<String> flagsOf(CommandLine command) {
    return command.getCommandSpec().options().stream()
        .filter(option -> !option.usageHelp() && !option.versionHelp())
        .map(OptionSpec::longestName)
        .toList();
  }
}
