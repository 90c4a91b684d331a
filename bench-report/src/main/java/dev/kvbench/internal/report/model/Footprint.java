package dev.kvbench.internal.report.model;

import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.internal.result.Trial;
import java.util.Map;
import java.util.Optional;

/** The memory that counts against a tuning's limit: what a trial took, or could come to take. */
public record Footprint() implements Measure {
  private static final Map<CommonSetting, Integer> HELD =
      Map.of(CommonSetting.MEMTABLE_SIZE, 2, CommonSetting.BLOCK_CACHE_SIZE, 1);

  /**
   * Returns the bytes of a full cache and of two memtables, of which one is being flushed. A short
   * trial may never fill them, but an application does.
   */
  public static long promised(Map<String, String> settings) {
    return HELD.entrySet().stream()
        .mapToLong(
            held -> held.getValue() * Settings.number(settings.get(held.getKey().key())).orElse(0))
        .sum();
  }

  /** Mapped files are left out, since other engines get the page cache for nothing. */
  @Override
  public Optional<Double> of(Trial trial) {
    return Cost.RSS_GROWTH
        .of(trial)
        .map(growth -> Math.min(growth, Cost.ANONYMOUS.of(trial).orElse(growth)))
        .map(taken -> Math.max(taken, (double) promised(trial.settings())));
  }
}
