package dev.kvbench.internal.calibrate;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.NativeLoop.Work;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import java.util.List;

/** Ordinary scenarios that do the same work as the native loop. */
final class Scenarios {
  static final int BATCH = 1000;
  static final int READ_BATCH = 256;

  /** The stage that is measured. */
  static final int PHASE = 1;

  /** The work for which there is a scenario, in the order in which it is measured. */
  static final List<Work> WORKS =
      List.of(
          Work.WRITE,
          Work.READ,
          Work.SEEK,
          Work.RANGE,
          Work.SCAN,
          Work.MULTI_GET,
          Work.REVERSE_RANGE,
          Work.MIXED);

  private Scenarios() {}

  static Scenario of(Work work, long keys, long operations, int batch, int threads) {
    Values values =
        Values.NONE
            .with(Parameter.WORKLOAD, Names.of(work))
            .with(Parameter.PATTERN, work == Work.WRITE ? "seq" : "uniform")
            .with(Parameter.KEYS, Long.toString(keys))
            .with(Parameter.OPERATIONS, Long.toString(operations))
            .with(Parameter.BATCH_SIZE, Integer.toString(batch))
            .with(Parameter.READ_BATCH, Integer.toString(READ_BATCH))
            .with(Parameter.THREADS, "1")
            .with(Parameter.LOAD_PATTERN, "seq");
    Scenario built = new ScenarioBuilder(values).build(Names.of(work), List.of());
    Phase phase = built.stage(PHASE);
    return new Scenario(
        built.name(),
        built.data(),
        built.load(),
        built.prepare(),
        List.of(phase.resized(phase.extent(), threads)),
        false);
  }
}
