package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.source.Audit;
import java.util.concurrent.atomic.AtomicLong;

/** Reopens a trial's store and compares it, and the trial's answers, with what is right. */
record CheckJob(Setup setup, Audit audit) implements Job<StoredData> {
  @Override
  public StoredData run(Link link) {
    try (KvStore store = setup.openUnmeasured()) {
      return check(store, audit, link);
    }
  }

  static StoredData check(KvStore store, Audit audit, Link link) {
    AtomicLong steps = new AtomicLong();
    link.watch(steps::getOpaque);
    return audit.check(store, () -> steps.setOpaque(steps.getPlain() + 1));
  }
}
