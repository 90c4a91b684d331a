package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.internal.scenario.Parameter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** How a command line is split into flags and values. */
@ExtendWith(QuickChildren.class)
class FlagsTest {
  @TempDir Path folder;

  private static ParseResult parse(String words) {
    return Main.commands().parseArgs(words.split(" ", -1));
  }

  @Test
  void everyLongFlagOfEveryCommandTakesAnEqualsSign() {
    CommandLine root = Main.commands();
    for (CommandLine command :
        Stream.concat(Stream.of(root), root.getSubcommands().values().stream()).toList()) {
      command.getCommandSpec().parser().collectErrors(true);
      for (OptionSpec option : command.getCommandSpec().options()) {
        String argument = option.longestName() + (option.arity().max() == 0 ? "=true" : "=7");
        assertThat(command.parseArgs(argument).matchedOptions()).as(argument).contains(option);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -e a=rocksdb        | -e     | a=rocksdb
          -ea=rocksdb         | -e     | a=rocksdb
          --engine=a=rocksdb  | -e     | a=rocksdb
          --set a.b=c=d       | --set  | a.b=c=d
          --set=a.b=c         | --set  | a.b=c
          -w merge            | -w     | merge
          --only merge        | --only | merge
          --out report        | --out  | report
          --out run           | --out  | run
          """)
  void aValueIsTakenWhole(String words, String flag, String value) {
    assertThat(parse(words).hasSubcommand()).isFalse();
    for (ParseResult parsed : List.of(parse(words), parse("run " + words).subcommand())) {
      assertThat(parsed.matchedOption(flag).originalStringValues()).containsExactly(value);
    }
  }

  @Test
  void aSwitchTakesTrueOrFalse() {
    assertThat(ScenarioFlags.read(parse("--cold=true --bloom-filters=false --sync=false")).given())
        .containsOnlyKeys(Parameter.COLD, Parameter.BLOOM_FILTERS)
        .containsEntry(Parameter.COLD, List.of("true"))
        .containsEntry(Parameter.BLOOM_FILTERS, List.of("false"));
  }

  @Test
  void eachFlagWithoutEffectSaysSo() {
    Ran ran =
        Ran.command(
            folder,
            "--dry-run -e null -w read -b 256 -t 1 --threads=2 -s -p zipfian --max-repeats 9 --baseline null --rocksdb-blobdb");
    assertThat(ran.exitCode()).isZero();
    assertThat(ran.err().lines())
        .containsExactlyInAnyOrder(
            "warning: --threads '1' has no effect: the later --threads '2' replaces it",
            "warning: --sequential has no effect: the later --pattern 'zipfian' replaces it",
            "warning: --batch-size has no effect: only measured puts, deletes and merges are batched",
            "warning: --max-repeats has no effect: it applies to --precision and --budget",
            "warning: --baseline has no effect: there is only one contender",
            "warning: --rocksdb-blobdb has no effect: rocksdb does not take part");
  }

  @Test
  void aDryRunAddsUpTheTime() {
    assertThat(
            Ran.command(folder, "--dry-run -e null -w write --duration 1h -t 1,2 --repeats 3")
                .out())
        .contains("Time: about 6.0 h");
  }

  @Test
  void aDryRunRefusesWhatTheEngineWould() {
    Ran ran = Ran.command(folder, "--dry-run -e rocksdb --set rocksdb.max_backgrund_jobs=4");
    assertThat(ran.err()).hasLineCount(1).contains("did you mean 'max_background_jobs'?");
    assertThat(ran.exitCode()).isEqualTo(2);
  }

  @Test
  void aFlagThatIsNowhereNearGetsNoSuggestion() {
    assertThat(Ran.command(folder, "--xylophone=8").err().strip())
        .isEqualTo("kvbench: unknown flag '--xylophone'");
  }

  @Test
  void rowsAreAppendedInTheColumnsThatTheFileHas() throws IOException {
    String json =
        "{'format': 1, 'trials': [{'scenario': 's', 'contender': 'a', 'status': 'ok', 'operations': {'put': {'count': 1, 'perSecond': 30}}}]}";
    Path results = Files.writeString(folder.resolve("results.json"), json.replace('\'', '"'));
    BenchtoolOptions options = new BenchtoolOptions();
    options.csv = Files.writeString(folder.resolve("all.csv"), "scenario,perSecond\nold,1\n");
    options.checkFiles();
    options.write("", results);
    assertThat(options.csv).hasContent("scenario,perSecond\nold,1\ns,30\n");
    Files.writeString(options.csv, "engine,ops_per_sec\n");
    assertThatThrownBy(options::checkFiles).hasMessageContaining("has other columns");
  }
}
