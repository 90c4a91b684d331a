package dev.kvbench.internal.synthetic;

import dev.kvbench.api.EngineInfo;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.KeyParts;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Prepare;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Sizes;
import dev.kvbench.internal.scenario.ValueSample;
import dev.kvbench.internal.source.Origin;
import dev.kvbench.internal.source.Work;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Work that is generated from a scenario and a seed. */
public record SyntheticOrigin(Scenario scenario, long seed) implements Origin {
  /** Enough for transfers beside other writes. */
  private static final long FEWEST_KEYS = 4;

  private static final long MOST_KEYS = 20_000;
  private static final long MOST_BYTES = 2 << 20;

  /** Past the size from which a binding may take another path. */
  private static final int LONGEST_VALUE = 17 << 10;

  private static final int WRITES_PER_KEY = 12;

  @Override
  public boolean hasIndependentThreads() {
    return true;
  }

  /** The phases bear on a load only if it numbers its puts, since they take bits of the number. */
  @Override
  public Object loadIdentity() {
    Phase load = scenario.load();
    return load == null || scenario.repeatsPuts(0)
        ? scenario
        : List.of(scenario.data(), load, scenario.prepare());
  }

  @Override
  public Work load(EngineInfo engine) {
    return SyntheticWork.load(scenario, seed, engine);
  }

  @Override
  public Work phases(EngineInfo engine) {
    return SyntheticWork.phases(scenario, seed, engine);
  }

  @Override
  public Work rehearsal(EngineInfo engine, Duration perPhase) {
    return SyntheticWork.phases(shrink(perPhase), ~seed, engine);
  }

  /** Two threads take the paths of many; little data leaves little RSS behind. */
  private Scenario shrink(Duration perPhase) {
    Dataset full = scenario.data();
    boolean sampled = full.values() instanceof ValueSample;
    Sizes capped = sampled ? full.valueSize() : full.valueSize().atMost(LONGEST_VALUE);
    long value = sampled ? (long) full.meanValue() : capped.max();
    long rows =
        Math.max(FEWEST_KEYS, Math.min(MOST_KEYS, MOST_BYTES / (full.longestKey() + value)));
    long keys = Math.min(full.keys(), rows);
    KeyParts parts = full.keyParts() == null ? null : full.keyParts().resized(keys);
    Dataset data =
        new Dataset(
            parts == null ? keys : parts.keys(),
            full.keyFormat(),
            full.keySize(),
            parts,
            capped,
            full.values(),
            full.operationsPerKey());
    Phase load = scenario.load();
    List<Phase> phases = new ArrayList<>();
    for (Phase phase : scenario.phases()) {
      // The key size is only known to fit as many inserts as the real phase does.
      long most =
          phase.mix().has(Operation.INSERT) ? phase.extent().mostOperations() : Long.MAX_VALUE;
      phases.add(
          phase.resized(
              new Extent(Math.min(most, rows * WRITES_PER_KEY), perPhase, 0),
              Math.min(2, phase.threads())));
    }
    return new Scenario(
        scenario.name(),
        data,
        load == null ? null : load.resized(Extent.of(data.keys()), 1),
        Prepare.NONE,
        phases,
        false);
  }
}
