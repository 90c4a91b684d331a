package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(QuickChildren.class)
class RoundsIT {
  @TempDir Path folder;

  @Test
  void anEngineThatWorksBetweenItsSlicesIsMeasuredInOneTurn() throws IOException {
    Ran ran =
        Ran.trials(
            folder,
            "-e faulty,rocksdb --set faulty.fault=never-rests -w read --keys 500 -t 1 --duration 1500ms");
    assertThat(ran.err()).containsOnlyOnce("rules out turns in slices, so it is repeated");
    assertThat(ran.cleanTrials()).hasSize(2);
  }

  @Test
  void unbrokenTurnsCanBeAskedFor() throws IOException {
    Ran ran =
        Ran.trials(
            folder,
            "-e faulty,rocksdb --set faulty.fault=never-rests -w read --keys 500 -t 1 --duration 1s --unbroken");
    assertThat(ran.err()).doesNotContain("repeated");
    assertThat(ran.cleanTrials()).hasSize(2).noneMatch(trial -> trial.round().sliced());
  }

  @Test
  void theTimeInWhichAWriterIsStoppedIsInNoFigure() throws IOException {
    Ran ran = Ran.trials(folder, "-e a=rocksdb,b=rocksdb -w write -o 150k -b 10 -t 1");
    assertThat(ran.err()).doesNotContain("repeated");
    assertThat(ran.cleanTrials())
        .allMatch(trial -> trial.round().sliced())
        .map(trial -> trial.phases().get(0).perOperation())
        .allSatisfy(
            each ->
                assertThat(each.blockedNanos())
                    .isLessThan((each.callerCpuNanos() + each.queuedNanos()) / 2));
  }

  @Test
  void noStopShortensAStall() throws IOException {
    Ran ran =
        Ran.trials(folder, "-e faulty,rocksdb --set faulty.fault=stalls -w write -o 50k -b 1 -t 2");
    assertThat(ran.cleanTrials().get(0).operations().get("put").latencyNanos().max())
        .isGreaterThanOrEqualTo(1_000_000_000L);
  }

  @Test
  void aJvmServesSeveralScenariosOfOneContenderButNoneTwice() throws IOException {
    Ran ran =
        Ran.trials(
            folder,
            "-e a=faulty,b=faulty --set a.fault=none --set b.fault=none -w read,seek --keys 500 -o 500 -t 1 --repeats 2");
    Map<Long, List<String>> byProcess =
        ran.cleanTrials().stream()
            .collect(
                Collectors.groupingBy(
                    trial -> trial.statistics().get(FaultyEngine.PROCESS),
                    Collectors.mapping(
                        trial -> trial.contender() + trial.repeat(), Collectors.toList())));
    assertThat(byProcess.values())
        .containsExactlyInAnyOrder(
            List.of("a1", "a1"), List.of("b1", "b1"), List.of("a2", "a2"), List.of("b2", "b2"));
    assertThat(ran.cleanTrials())
        .allMatch(
            trial -> trial.round().sharedSeconds() > 0 == trial.scenario().startsWith("read"));
  }

  @Test
  void repeatsStartFromCopiesOfOneLoadAndTheReportSaysSo() throws IOException {
    Ran ran =
        Ran.trials(folder, "-e lmdb -w delete --keys 900 -o 300 -t 2 --reuse-load --repeats 2");
    assertThat(ran.cleanTrials())
        .hasSize(2)
        .map(Trial::data)
        .containsOnly(ran.cleanTrials().get(0).data());
    assertThat(folder.resolve("out/report.md"))
        .content()
        .contains("leaves out the variation between loads");
    assertThat(folder.resolve("db")).isEmptyDirectory();
  }
}
