package dev.kvbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.Profile;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.Stacks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfilesTest {
  @TempDir Path folder;

  private static Profile profile(
      String contender, long operations, String function, double micros) {
    Stacks cpu =
        Stacks.of(
            500,
            Map.of(
                List.of(Stacks.CALLERS, "put", function, "libc.so.6"),
                micros,
                List.of(Stacks.ENGINE, "flush"),
                (double) operations));
    return new Profile(
        "write",
        contender,
        null,
        List.of(new Profile.Phase("work", operations, cpu, Stacks.of(0, Map.of()))));
  }

  /** All are of one engine but the one called other, and the last is the baseline. */
  private static Results run(Profile... profiles) {
    Results plain =
        TrialBuilder.run(
            List.of(profiles).stream()
                .map(Profile::contender)
                .map(
                    label ->
                        TrialBuilder.repeats(
                            "write",
                            label,
                            trial -> trial.engine = label.equals("other") ? label : "one",
                            100))
                .toList());
    return Results.of(plain.run(), plain.environment(), plain.trials(), List.of(profiles));
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  @Test
  void theTerminalHasTheTopNamedFunctionsPerOperation() {
    assertThat(Reports.terminal(run(profile("a", 1000, "db::Table<int>::find", 3000))))
        .containsPattern(
            "on +3.00 us +75% +callers +Table::find +put\n.*1.00 us +25% +engine +flush");
  }

  @Test
  void aRustFunctionIsNamedByItsType() {
    assertThat(Reports.terminal(run(profile("a", 1, "<std::fs::File<T> as io::Write>::write", 3))))
        .contains(" File::write ");
  }

  @Test
  void onlyBuildsOfOneEngineGetADifferenceAndItIsPerOperation() throws IOException {
    Reports.write(
        run(
            profile("other", 1000, "find", 1),
            profile("new", 1000, "find", 5000),
            profile("old", 2000, "find", 6000)),
        folder);
    assertThat(folder.resolve(Outputs.PROFILES).toFile().list())
        .hasSize(7)
        .containsOnlyOnce("write-new-diff-old-on-cpu.html");
    assertThat(read("profiles/write-new-diff-old-on-cpu.html")).contains("\nd=2000\n", "' µs'");
  }

  @Test
  void namesStayTextAndFilesStayApartInTheirFolder() throws IOException {
    Reports.write(
        run(profile("../<i>", 1, "</script><!--", 1), profile("i", 1, "find", 1)), folder);
    assertThat(read("profiles/write-i-on-cpu.html"))
        .contains("../&lt;i>")
        .doesNotContain("<i>", "<!--", "/script><!");
    assertThat(read("profiles/write-i-on-cpu.2.collapsed")).contains("put;find;libc.so.6 1\n");
    assertThat(read(Outputs.HTML)).contains("<iframe").doesNotContain("../<i>");
  }

  @Test
  void aMissingProfileIsExplainedInEveryReport() throws IOException {
    String terminal =
        Reports.write(run(new Profile("write", "a", "it crashed", List.of())), folder);
    assertThat(List.of(terminal, read(Outputs.MARKDOWN), read(Outputs.HTML)))
        .allMatch(text -> text.contains("write, a: no profile, since it crashed"));
    assertThat(folder.resolve(Outputs.PROFILES)).doesNotExist();
  }

  @Test
  void theyAreKeptInTheFileAndADamagedStackIsRefused() throws IOException {
    Results results = run(profile("a", 1000, "find", 3000));
    Reports.write(results, folder);
    Path file = folder.resolve(ResultsFile.NAME);
    assertThat(ResultsFile.read(file).profiles()).isEqualTo(results.profiles());
    Files.writeString(file, Files.readString(file).replace("\"0 1 2 3\"", "\"0 99\""));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ResultsFile.read(file))
        .withMessageContaining("is damaged: profiles[0].phases[0].cpu");
  }

  @Test
  void rareStacksKeepTheirTimeAndInnermostFunction() {
    Map<List<String>, Double> many = new HashMap<>();
    for (int i = 0; i < 5000; i++) {
      many.put(List.of(Stacks.ENGINE, "caller" + i, "leaf"), 2.0);
    }
    Stacks stacks = Stacks.of(5000, many);
    assertThat(stacks.totalMicros()).isEqualTo(10_000);
    assertThat(stacks.unpack())
        .hasSizeLessThan(2000)
        .containsKey(List.of(Stacks.ENGINE, Stacks.RARE, "leaf"));
  }
}
