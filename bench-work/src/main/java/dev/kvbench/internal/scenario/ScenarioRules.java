package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** Refuses the scenarios that could not be run or could not be checked. */
final class ScenarioRules {
  private static final long LARGEST_BATCH_BYTES = 7L << 28;
  private static final int SHORTEST_JSON = 16;
  private static final int LONGEST_JSON = 1 << 20;

  private ScenarioRules() {}

  static void check(Scenario scenario) {
    require(
        scenario.phases().size() <= Scenario.MOST_PHASES,
        "a scenario has at most " + Scenario.MOST_PHASES + " phases");
    KeyRules.check(scenario);
    Set<String> names = new HashSet<>();
    boolean hasData = scenario.load() != null;
    for (int stage = 1; stage <= scenario.lastStage(); stage++) {
      Phase phase = scenario.stage(stage);
      require(names.add(phase.name()), "two phases are named " + Names.quote(phase.name()));
      hasData |= phase.mix().puts() || phase.mix().has(Operation.MERGE);
      require(
          hasData,
          "phase "
              + Names.quote(phase.name())
              + " would work on zero keys; add 'load: true' or a phase that writes");
      checkWrites(scenario, stage);
      checkReadBatch(scenario.data(), phase);
    }

    if (scenario.has(Operation.TRANSFER)) {
      checkAccounts(scenario);
    }
    Sizes sizes = scenario.data().valueSize();
    require(
        scenario.data().values() != ValueKind.JSON
            || (sizes.min() >= SHORTEST_JSON && sizes.max() <= LONGEST_JSON),
        "values 'json' need a value-size from 16 to 1MiB, not " + sizes);
    if (scenario.data().values() == ValueKind.COUNTER) {
      checkCounter(scenario);
    }
  }

  private static void checkWrites(Scenario scenario, int stage) {
    Phase phase = scenario.stage(stage);
    long batch = Math.min(phase.batchSize(), phase.extent().mostOperations());
    require(
        !phase.mix().writes() || batch * (scenario.data().largestRow() + 16) <= LARGEST_BATCH_BYTES,
        "batch-size "
            + phase.batchSize()
            + " with values of "
            + scenario.data().valueSize().max()
            + " bytes is over the limit of 1.75 GiB a batch");
    require(
        !phase.mix().orderMatters() || scenario.groups(stage) >= phase.threads(),
        "a mix of different kinds of write needs at least one "
            + group(scenario, stage)
            + " a thread"
            + (scenario.accounts() > 0 ? ", beside the half of the keys that are accounts" : ""));
  }

  private static String group(Scenario scenario, int stage) {
    KeyParts parts = scenario.data().keyParts();
    Phase phase = scenario.stage(stage);
    if (parts != null && phase.mix().has(Operation.DELETE_RANGE)) {
      int leading = parts.ofRangeDelete(phase.prefixes().parts());
      return leading == 0
          ? "value of a part before the one that grows"
          : Names.quote(parts.parts().get(leading - 1).name());
    }
    long size = scenario.groupSize(stage);
    return size == 1
        ? "key" + (parts != null && parts.grows() ? " in a window" : "")
        : "range of " + size + " keys";
  }

  private static void checkReadBatch(Dataset data, Phase phase) {
    require(
        !phase.mix().has(Operation.MULTI_GET)
            || phase.readBatch() * (data.largestRow() + 16) <= LARGEST_BATCH_BYTES,
        "read-batch "
            + phase.readBatch()
            + " with values of "
            + data.valueSize().max()
            + " bytes is over the limit of 1.75 GiB a call");
  }

  private static void checkAccounts(Scenario scenario) {
    Dataset data = scenario.data();
    require(
        scenario.load() != null && scenario.picksDistinctKeys(0),
        "transfer needs a load that opens every account: give 'load: true' and a load-pattern that takes each key once");
    require(scenario.accounts() >= 2, "transfer needs 2 keys at least, and 4 beside other writes");
    require(
        data.valueSize().min() >= Long.BYTES && data.values() != ValueKind.RAMP,
        "transfer keeps a balance in each value, so it needs values of 8 bytes at least, and no 'ramp' values");
  }

  /** Operands that differ give the same value only if one thread merges all of a key's. */
  private static void checkCounter(Scenario scenario) {
    int[] writing =
        IntStream.rangeClosed(scenario.firstStage(), scenario.lastStage())
            .filter(stage -> scenario.stage(stage).mix().writes())
            .toArray();
    Phase phase = scenario.stage(writing[0]);
    require(
        writing.length == 1
            && phase.mix().isOnly(Operation.MERGE)
            && scenario.data().valueSize().isFixed()
            && (phase.threads() == 1 || scenario.picksDistinctKeys(writing[0])),
        "values 'counter' need one writing phase, of merges alone, a fixed value-size, and one thread unless each key is picked once");
  }

  static void require(boolean rule, String message) {
    if (!rule) {
      throw new IllegalArgumentException(message);
    }
  }
}
