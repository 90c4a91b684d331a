package dev.kvbench.internal.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Sample;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.TimeUse;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One trial of {@link PlantedEngine}, whose first attempt is suspended. */
class PlantedFiguresIT {
  private static final int OPERATIONS = 100;
  private static final long BYTES = (long) OPERATIONS * PlantedStore.BYTES_PER_WRITE;
  private static final List<String> NOTICES = new ArrayList<>();

  private static Trial trial;
  private static boolean onDisk;

  @BeforeAll
  static void run(@TempDir Path folder) throws IOException {
    String suite =
        """
        defaults: {threads: 1, keys: 100, operations: 100, batch-size: 1}
        scenarios:
          - name: planted
            phases:
              - {name: append, mix: put}
              - {name: compute, mix: get}
              - {name: in-place, mix: delete}
              - {name: mapped, mix: merge}
        """;
    String suspend = "planted." + PlantedEngine.SUSPEND_UNLESS + "=" + folder.resolve("once");
    Plan plan =
        Planner.plan(
            Suites.load(Files.writeString(folder.resolve("suite.yaml"), suite).toString()),
            new Request(
                List.of("planted"), List.of(suspend), Values.NONE, List.of(), 1, null, 1, 1));
    Activity activity =
        new Activity() {
          @Override
          public void report(String step, double share) {}

          @Override
          public void notice(String text) {
            NOTICES.add(text);
          }
        };
    // The optimising compiler would still be at work from the warm-up, and add its CPU time.
    System.setProperty(ChildProcess.EXTRA_OPTION, "-XX:TieredStopAtLevel=1");
    try (TrialRunner runner = new TrialRunner(folder, Duration.ofMinutes(2), (of, text) -> text)) {
      trial =
          runner
              .run(
                  List.of(
                      new Assignment(
                          plan.scenarios().get(0), plan.contenders().get(0), 1, 1, null)),
                  activity)
              .trials()
              .get(0);
    } finally {
      System.clearProperty(ChildProcess.EXTRA_OPTION);
    }
    assertThat(trial.status()).as(trial.log()).isEqualTo(Status.OK);
    onDisk = !Files.getFileStore(folder).type().equals("tmpfs");
  }

  private static PhaseResult phase(String name) {
    return trial.phases().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void appendsAreCountedWhateverElseTheDeviceDoes() {
    assumeTrue(onDisk);
    Resources used = phase("append").resources();
    assertThat(used.diskWriteBytes()).isBetween(BYTES * 95 / 100, BYTES * 110 / 100);
    assertThat(used.diskWriteMethod()).isEqualTo("process");
    assertThat(used.diskWriteDoubt()).isNull();
  }

  @ParameterizedTest
  @CsvSource({"in-place", "mapped"})
  void otherWritesAreRightOrCalledAnUpperBound(String name) {
    assumeTrue(onDisk);
    Resources used = phase(name).resources();
    assertThat(used.diskWriteBytes())
        .isBetween(
            BYTES * 95 / 100, used.diskWriteDoubt() == null ? BYTES * 3 / 2 : Long.MAX_VALUE);
    List<Sample> series = phase(name).series();
    assertThat(series.get(series.size() - 1).diskWriteBytes())
        .isCloseTo(used.diskWriteBytes(), within(BYTES / 100));
  }

  @Test
  void theTrialsWritesAreThoseOfItsPhases() {
    long phases =
        trial.phases().stream().mapToLong(each -> each.resources().diskWriteBytes()).sum();
    assertThat(trial.resources().diskWriteBytes()).isCloseTo(phases, within(phases / 10));
    assertThat(phase("compute").resources().diskWriteBytes()).isLessThan(BYTES / 20);
  }

  @Test
  void computingIsCpuTimeAndSleepingIsNot() {
    PhaseResult phase = phase("compute");
    double computing = OPERATIONS * PlantedStore.CPU_PER_GET.toMillis() / 1e3;
    double sleeping = OPERATIONS * PlantedStore.SLEEP_PER_GET.toMillis() / 1e3;
    assertThat(phase.resources().cpuUserSeconds() + phase.resources().cpuSystemSeconds())
        .isBetween(computing - 0.03, computing + 0.8 * sleeping);
    assertThat(phase.seconds()).isGreaterThanOrEqualTo(computing + sleeping);
  }

  @Test
  void eachOperationsTimeIsSplitIntoComputingAndWaiting() {
    TimeUse each = phase("compute").perOperation();
    double computing = (double) PlantedStore.CPU_PER_GET.toNanos();
    double sleeping = (double) PlantedStore.SLEEP_PER_GET.toNanos();
    assertThat(each.callerCpuNanos()).isBetween(computing, computing + sleeping / 2);
    assertThat(each.blockedNanos()).isGreaterThan(0.9 * sleeping);
    assertThat(each.engineCpuNanos()).isLessThan(computing / 20);
    assertThat(each.contextSwitches()).isGreaterThanOrEqualTo(1);
    assertThat(each.callerCpuNanos() + each.blockedNanos() + each.queuedNanos())
        .isCloseTo(phase("compute").seconds() * 1e9 / OPERATIONS, within(computing / 5));
  }

  @Test
  void onlyTheEnginesWriteCallsAreCounted() {
    assertThat(phase("in-place").perOperation().writeCalls()).isBetween(1.0, 1.1);
    assertThat(phase("compute").perOperation().writeCalls()).isLessThan(0.03);
  }

  @Test
  void settlingEndsAtTheLastWork() {
    PhaseResult phase = phase("mapped");
    assertThat(phase.settledSeconds() - phase.seconds())
        .isBetween(
            PlantedStore.SETTLING_WORK.toMillis() / 1e3, PlantedStore.IDLING.toMillis() / 1e3);
  }

  @Test
  void aSuspendedTrialIsRepeated() {
    assertThat(NOTICES).anyMatch(text -> text.matches(".*suspended for \\d+ s, so it is repeated"));
    assertThat(phase("append").seconds()).isLessThan(1.5);
  }
}
