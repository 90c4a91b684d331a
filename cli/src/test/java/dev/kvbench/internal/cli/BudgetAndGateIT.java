package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.report.model.Rerun;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.result.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(QuickChildren.class)
class BudgetAndGateIT {
  @TempDir Path folder;

  private Ran run(String words, Object... more) {
    Stream<Object> places = Stream.of("-d", folder.resolve("db"), "--out", folder.resolve("out"));
    return Ran.command(folder, words, Stream.concat(Stream.of(more), places).toArray());
  }

  @Test
  void aBudgetEndsATrialThatWouldOutlastItAndSaysSo() {
    Ran ran = run("-e null -w write --rate 10 -o 6000 --budget 6s");

    assertThat(ran.err()).containsPattern("budget (of 6 s )?is too small");
    assertThat(ran.exitCode()).isNotZero();
    assertThat(folder.resolve("db")).isEmptyDirectory();
  }

  @Test
  void aGatedRunFailsOnALossAndTheDecidingCommandRuns() throws IOException {
    Ran ran =
        run(
            "-e lmdb,null -w write -t 1 -o 20000 --budget 10m --max-repeats 4 --fail-slower 3% --margin 10%");

    assertThat(ran.exitCode()).as(ran.out() + ran.err()).isEqualTo(3);
    assertThat(ran.out()).contains("lmdb in write-random (put): throughput");
    Results results = ran.results();
    assertThat(results.trials())
        .map(trial -> trial.round().number())
        .containsExactly(1, 1, 2, 2, 3, 3, 4, 4);
    assertThat(results.run().margin()).isEqualTo(0.1);
    assertThat(
            Ran.command(folder, "report --baseline lmdb --fail-slower 3%", folder.resolve("out"))
                .exitCode())
        .isZero();

    Results oneRepeat =
        Results.of(
            results.run().against("lmdb"), results.environment(), results.trials().subList(0, 2));
    Ran again =
        Ran.command(
            folder,
            "--dry-run",
            Rerun.toDecide(Run.of(oneRepeat)).orElseThrow().arguments().toArray());
    assertThat(again.err()).isEmpty();
    assertThat(again.out()).contains("lmdb (baseline)", "for --precision");
  }

  @Test
  void whatCannotWorkIsRefusedBeforeAnyTrial() {
    assertThat(run("-e null -w write --fail-slower 3%").err()).contains("it needs two");
    assertThat(run("--budget 1s").err()).contains("the budget is too small");
    assertThat(run("--fail-p99 20").err()).contains("--fail-p99 must be a share");
    assertThat(folder.resolve("out")).doesNotExist();
  }
}
