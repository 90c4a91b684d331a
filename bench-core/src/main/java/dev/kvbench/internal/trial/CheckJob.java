package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.check.Evidence;
import dev.kvbench.internal.check.Replay;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.result.StoredData;
import java.util.concurrent.atomic.AtomicLong;

/** Reopens a trial's store and compares it, and the trial's answers, with a replay. */
record CheckJob(Setup setup, Evidence evidence) implements Job<StoredData> {
  @Override
  public StoredData run(Link link) {
    AtomicLong steps = new AtomicLong();
    link.watch(steps::getOpaque);
    try (KvStore store = setup.open()) {
      return Replay.check(
          store,
          setup.scenario(),
          setup.seed(),
          evidence,
          () -> steps.setOpaque(steps.getPlain() + 1));
    }
  }
}
