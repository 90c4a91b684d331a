package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;

/**
 * What is true of the store throughout one stage, however its threads are scheduled.
 *
 * @param present every index below this is present
 * @param limit every index from this on is absent
 * @param codes a bit for each {@linkplain Versions#code code} that a present key's put may have
 * @param numbered whether a key may have had several puts with one of those codes
 * @param merged whether operands may follow a value
 * @param bare whether a key may hold operands alone
 */
public record Expectation(
    long present, long limit, long codes, boolean numbered, boolean merged, boolean bare) {
  private static final Expectation NOTHING = new Expectation(0, 0, 0, false, false, false);

  /** Returns what holds when a stage starts. */
  public static Expectation before(Scenario scenario, int stage, Versions versions) {
    Expectation known = NOTHING;
    for (int earlier = scenario.firstStage(); earlier < stage; earlier++) {
      known = known.after(scenario, earlier, versions);
    }
    return known;
  }

  /** Returns what holds while a stage runs. */
  public static Expectation during(Scenario scenario, int stage, Versions versions) {
    return before(scenario, stage, versions).whileRunning(scenario, stage, versions);
  }

  /** Returns whether this leaves only one right answer to every read. */
  public boolean isExact() {
    return present == limit && Long.bitCount(codes) <= 1 && !numbered && !merged;
  }

  private Expectation whileRunning(Scenario scenario, int stage, Versions versions) {
    Mix mix = scenario.stage(stage).mix();
    boolean merges = mix.has(Operation.MERGE);
    boolean transfers = mix.has(Operation.TRANSFER);
    long reach = limit;
    if (mix.has(Operation.INSERT)) {
      reach = scenario.firstFreeIndex(stage + 1);
    } else if (mix.puts() || merges) {
      long covered = scenario.covers(stage);
      reach = Math.max(limit, covered > 0 ? covered : scenario.grownKeys(stage));
    }
    return new Expectation(
        mix.deletes() ? 0 : present,
        reach,
        codes | (mix.puts() ? 1L << stage : 0) | (transfers ? versions.balanceCodes() : 0),
        numbered || transfers || scenario.repeatsPuts(stage),
        merged || merges,
        bare || (merges && (present < scenario.grownKeys(stage) || mix.deletes())));
  }

  private Expectation after(Scenario scenario, int stage, Versions versions) {
    Mix mix = scenario.stage(stage).mix();
    Expectation during = whileRunning(scenario, stage, versions);
    long covered = mix.writes() && !mix.has(Operation.INSERT) ? scenario.covers(stage) : 0;
    if (covered == 0) {
      return during;
    }
    if (mix.deletes()) {
      return covered >= limit ? NOTHING : during;
    }
    if (mix.puts() && covered >= limit) {
      return new Expectation(
          covered, covered, 1L << stage, scenario.repeatsPuts(stage), false, false);
    }
    return new Expectation(
        Math.max(present, covered),
        during.limit,
        during.codes,
        during.numbered,
        during.merged,
        during.bare);
  }
}
