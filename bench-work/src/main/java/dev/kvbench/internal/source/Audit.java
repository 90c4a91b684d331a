package dev.kvbench.internal.source;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.result.StoredData;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the measured process leaves for the check that follows it. */
public interface Audit extends Serializable {
  /** Returns the share of a phase's answers that is checked in full; null if it has none. */
  @Nullable Double checkedShare(int stage);

  /** Returns what a reader of the figures must know about the work and its checks. */
  List<String> warnings();

  /**
   * Compares the store with what it must hold, and calls {@code progress} as it goes.
   *
   * @throws WrongAnswer if it, or an answer that could not be judged at the time, is wrong
   */
  StoredData check(KvStore store, Runnable progress);
}
