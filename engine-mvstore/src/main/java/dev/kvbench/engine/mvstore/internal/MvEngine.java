package dev.kvbench.engine.mvstore.internal;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Durability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Tunable;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.h2.engine.Constants;

/** H2's MVStore: a copy-on-write B-tree in one log-structured file, in pure Java. */
public final class MvEngine implements Engine {
  private static final int LONGEST_KEY = 1 << 20;

  /** A commit is one buffer of at most 2 GiB, which it shares with the value's neighbours. */
  private static final int LONGEST_VALUE = 256 << 20;

  /** Called by the service loader. */
  public MvEngine() {}

  @Override
  public String name() {
    return "mvstore";
  }

  @Override
  public EngineInfo describe(StoreOptions options) {
    return new EngineInfo(
        Constants.VERSION,
        EnumSet.of(
            Capability.FLUSH,
            Capability.COMPACT,
            Capability.STATISTICS,
            Capability.SNAPSHOT_CURSOR),
        EnumSet.allOf(Durability.class),
        LONGEST_KEY,
        LONGEST_VALUE);
  }

  @Override
  public List<Deviation> deviations(StoreOptions options) {
    return new Configuration(options).deviations();
  }

  @Override
  public Map<Ability, Support> abilities(StoreOptions options) {
    return Map.of(Ability.REVERSE_CURSOR, Support.NATIVE, Ability.SNAPSHOT, Support.NATIVE);
  }

  @Override
  public EngineStore open(Path directory, StoreOptions options) {
    return new MvStore(directory, new Configuration(options));
  }

  @Override
  public List<Tunable> tunables() {
    return List.of(
        Tunable.of("compress", "none", "lzf", "deflate"),
        Tunable.range("block-cache-size", "8MiB", "16GiB"),
        Tunable.range("keys_per_page", "8", "256"),
        Tunable.range("page_split_size", "2KiB", "64KiB"),
        Tunable.of("auto_compact_fill_rate", "20", "40", "60", "80"));
  }
}
