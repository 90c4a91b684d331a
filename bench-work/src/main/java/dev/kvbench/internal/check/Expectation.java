package dev.kvbench.internal.check;

import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;

/**
 * What is true of the store throughout one stage, however its threads are scheduled.
 *
 * @param present every index below this is present
 * @param limit every index from this on is absent
 * @param versions the versions that a present key may have, newest first
 * @param merged whether operands may follow a value
 */
record Expectation(long present, long limit, List<Integer> versions, boolean merged) {
  private static final Expectation EMPTY = new Expectation(0, 0, List.of(), false);

  static Expectation during(Scenario scenario, int stage) {
    Expectation known = EMPTY;
    for (int earlier = scenario.firstStage(); earlier < stage; earlier++) {
      known = known.after(scenario, earlier);
    }
    return known.whileRunning(scenario, stage);
  }

  /** Returns whether this leaves only one right answer to every read. */
  boolean isExact() {
    return present == limit && versions.size() <= 1 && !merged;
  }

  private Expectation whileRunning(Scenario scenario, int stage) {
    Mix mix = scenario.stage(stage).mix();
    List<Integer> possible = new ArrayList<>(versions);
    long reach = limit;
    if (mix.puts()) {
      possible.add(0, ValueMaker.versionOf(stage));
    }
    boolean mayBeAbsent = present < scenario.data().keys() || mix.has(Operation.DELETE);
    if (mix.has(Operation.MERGE) && mayBeAbsent && !possible.contains(ValueMaker.NO_VALUE)) {
      possible.add(ValueMaker.NO_VALUE);
    }
    if (mix.has(Operation.INSERT)) {
      reach = scenario.firstFreeIndex(stage + 1);
    } else if (mix.puts() || mix.has(Operation.MERGE)) {
      long covered = scenario.covers(stage);
      reach = Math.max(limit, covered > 0 ? covered : scenario.data().keys());
    }
    return new Expectation(
        mix.has(Operation.DELETE) ? 0 : present,
        reach,
        possible,
        merged || mix.has(Operation.MERGE));
  }

  private Expectation after(Scenario scenario, int stage) {
    Mix mix = scenario.stage(stage).mix();
    Expectation during = whileRunning(scenario, stage);
    long covered = mix.writes() && !mix.has(Operation.INSERT) ? scenario.covers(stage) : 0;
    if (covered == 0) {
      return during;
    }
    if (mix.has(Operation.DELETE)) {
      return covered >= limit ? EMPTY : during;
    }
    if (mix.puts() && covered >= limit) {
      return new Expectation(covered, covered, List.of(ValueMaker.versionOf(stage)), false);
    }
    return new Expectation(
        Math.max(present, covered), during.limit, during.versions, during.merged);
  }
}
