package dev.kvbench.internal.trial;

import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;

/** Does the work that all trials of a scenario share, such as finding a trace's right answers. */
record PrepareJob(Setup setup) implements Job<Boolean> {
  @Override
  public Boolean run(Link link) throws IOException {
    AtomicLong steps = new AtomicLong();
    link.watch(steps::getOpaque);
    setup.origin().prepare(() -> steps.setOpaque(steps.getPlain() + 1));
    return true;
  }
}
