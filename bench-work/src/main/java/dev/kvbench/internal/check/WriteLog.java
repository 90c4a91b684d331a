package dev.kvbench.internal.check;

import com.carrotsearch.hppc.LongArrayList;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.ValueReader;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;

/** Tells the {@link History} of one thread's writes to the keys that it samples. */
final class WriteLog {
  /**
   * A write counts as done this long after its call returned. The last of its stores may need some
   * nanoseconds to reach the other cores, and the cores' clocks may differ as much.
   */
  private static final long GRACE_NANOS = 1000;

  private static final long MERGE = Long.MIN_VALUE;

  private final History history;
  private final KeySample sample;
  private final Script script;
  private final ValueReader values;
  private final int thread;
  private final long graceNanos;

  /** Pairs of a slot and a mark, for the next call. */
  private final LongArrayList pending;

  WriteLog(History history, Script script, ValueReader values) {
    Phase phase = script.share().phase();
    this.history = history;
    this.sample = history.sample();
    this.script = script;
    this.values = values;
    this.thread = script.share().thread();
    this.graceNanos = phase.threads() > 1 ? GRACE_NANOS : 0;
    long writes = phase.batchSize() + script.share().scenario().groupSize(script.share().stage());
    this.pending = new LongArrayList(2 * (int) Math.min(sample.size(), writes));
  }

  void collected(Operation operation) {
    if (operation == Operation.DELETE_RANGE) {
      int last = sample.lastSlotUpTo(script.highRank());
      for (int slot = sample.firstSlotFrom(script.lowRank()); slot <= last; slot++) {
        pending.add(slot, Versions.ABSENT);
      }
      return;
    }
    int slot = sample.slotOf(script.index());
    if (slot != KeySample.NONE) {
      pending.add(
          slot,
          switch (operation) {
            case MERGE -> MERGE;
            case DELETE -> Versions.ABSENT;
            default -> values.mark(script.id(), script.putVersion());
          });
    }
  }

  void applying() {
    for (int i = 0; i < pending.size(); i += 2) {
      if (pending.get(i + 1) == MERGE) {
        history.beginMerge((int) pending.get(i));
      } else {
        history.begin((int) pending.get(i), thread, pending.get(i + 1));
      }
    }
  }

  void applied(long startNanos, long endNanos) {
    for (int i = 0; i < pending.size(); i += 2) {
      if (pending.get(i + 1) == MERGE) {
        history.endMerge((int) pending.get(i), endNanos + graceNanos);
      } else {
        history.end((int) pending.get(i), thread, startNanos, endNanos + graceNanos);
      }
    }
    pending.elementsCount = 0;
  }
}
