package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.KeyParts;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;

/**
 * Moves a write from the key that its pattern picked to one whose outcome does not depend on how
 * threads are scheduled. Transfers go to the accounts, which are the first keys, and other writes
 * to the rest. Where the order of writes matters, each key has one writer, and so has each group of
 * keys that a range delete covers. Where a part of the keys grows, a write stays in its window.
 */
final class Placement {
  private static final int BANK = 16;

  private final long keys;
  private final long accounts;
  private final long groupSize;
  private final long groups;
  private final int threads;
  private final int thread;
  private final boolean windowed;
  private final boolean picksGroups;
  private final boolean ownKeysOnly;

  Placement(Share share) {
    Scenario scenario = share.scenario();
    Phase phase = share.phase();
    keys = scenario.data().lanes();
    KeyParts parts = scenario.data().keyParts();
    windowed = parts != null && parts.grows();
    accounts = share.stage() == 0 ? 0 : scenario.accounts();
    groupSize = scenario.groupSize(share.stage());
    groups = scenario.groups(share.stage());
    threads = phase.threads();
    thread = share.thread();
    picksGroups =
        phase.mix().isOnly(Operation.DELETE_RANGE) && phase.access().pattern() != KeyPattern.PARTS;
    ownKeysOnly =
        phase.mix().orderMatters() && threads > 1 && !scenario.picksDistinctKeys(share.stage());
  }

  /** Returns whether any write goes to another key than was picked. */
  boolean moves(Mix mix) {
    return ownKeysOnly || accounts > 0 || mix.has(Operation.DELETE_RANGE);
  }

  long place(Operation operation, long picked) {
    long window = windowed ? picked - picked % keys : 0;
    return window + placeInWindow(operation, picked - window);
  }

  private long placeInWindow(Operation operation, long picked) {
    if (operation == Operation.TRANSFER) {
      return picked % accounts;
    }
    if (picksGroups) {
      return accounts + picked * groupSize;
    }
    if (picked >= keys && operation != Operation.DELETE_RANGE) {
      // It is one of the thread's own inserts.
      return picked;
    }
    long offset = picked >= accounts ? picked - accounts : picked;
    offset = picked >= keys ? offset % (keys - accounts) : offset;
    if (!ownKeysOnly) {
      return accounts + offset;
    }
    long group = groupSize == 1 ? offset : offset / groupSize;
    long own = group - group % threads + thread;
    long moved = (own < groups ? own : own - threads) - group;
    return Math.min(accounts + offset + moved * groupSize, keys - 1);
  }

  /** The last bank takes the accounts that are left over. */
  int bankSize(long account) {
    long rest = accounts - bankStart(account);
    return rest < 2 * BANK ? (int) rest : BANK;
  }

  long inBank(long account, long places) {
    long start = bankStart(account);
    return start + (account - start + places) % bankSize(account);
  }

  private long bankStart(long account) {
    return Math.min(account / BANK, Math.max(0, accounts / BANK - 1)) * BANK;
  }
}
