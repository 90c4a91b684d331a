package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Growth;
import dev.kvbench.internal.scenario.KeyParts;
import dev.kvbench.internal.scenario.Scenario;

/**
 * The ids that one stage's range deletes cover. Of plain keys that is the start of a group. Of keys
 * with parts it is a prefix, or just its old windows where the part that grows comes next.
 */
final class RangeDeletes {
  private final long accounts;
  private final long span;
  private final long ids;
  private final boolean plain;
  private final int threads;
  private final Growth growth;

  /** The ids in one window of a prefix; 0 where all of a prefix is deleted. */
  private final long windowSpan;

  RangeDeletes(Share share) {
    Scenario scenario = share.scenario();
    KeyParts parts = scenario.data().keyParts();
    accounts = scenario.accounts();
    plain = parts == null;
    threads = share.phase().threads();
    growth = Growth.of(scenario, share.stage());
    if (parts == null) {
      span = scenario.groupSize(share.stage());
      ids = scenario.data().keys();
      windowSpan = 0;
    } else {
      int leading = parts.ofRangeDelete(share.phase().prefixes().parts());
      span = parts.span(leading);
      ids = parts.span(0);
      windowSpan = leading == parts.growing() ? parts.lanes(leading) : 0;
    }
  }

  long first(long picked) {
    return picked - (picked - accounts) % span;
  }

  /** Takes the size of a range of plain keys, and how many operations the thread has done. */
  long last(long picked, long rows, long done) {
    if (plain) {
      return Math.min(first(picked) + rows, ids) - 1;
    }
    long expired = growth.windowsAfter(done * threads) + 1;
    return first(picked) + (windowSpan == 0 ? span : expired * windowSpan) - 1;
  }

  boolean hasKeyAfter(long id) {
    return id + 1 < ids;
  }
}
