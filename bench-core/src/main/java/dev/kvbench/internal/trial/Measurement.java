package dev.kvbench.internal.trial;

import dev.kvbench.internal.loop.StageOutcome;
import dev.kvbench.internal.result.HeapUse;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.source.Audit;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the measured process reports.
 *
 * @param finalSettleNanos the settling that no phase waited for
 * @param clockNanos what one read of the clock costs
 * @param data what the store held, if it had to be checked before its close
 */
record Measurement(
    EngineFacts engine,
    List<Timed> phases,
    Audit audit,
    long finalSettleNanos,
    Map<String, Long> statistics,
    double clockNanos,
    @Nullable StoredData data)
    implements Serializable {

  /**
   * One phase.
   *
   * @param settleNanos null if it left deferred work and the next phase did not wait for that
   */
  record Timed(StageOutcome outcome, @Nullable Long settleNanos, HeapUse heap, Insight.Notes notes)
      implements Serializable {}
}
