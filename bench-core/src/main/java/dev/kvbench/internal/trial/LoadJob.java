package dev.kvbench.internal.trial;

import dev.kvbench.api.Capability;
import dev.kvbench.api.KvStore;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.store.StoreFiles;
import java.io.IOException;

/** Loads a trial's store outside the measured process, whose RSS it would otherwise raise. */
record LoadJob(Setup setup) implements Job<Boolean> {
  @Override
  public Boolean run(Link link) throws IOException {
    KvStore store = setup.openUnmeasured();
    // Only the measured process can load an engine that keeps nothing over a close.
    if (!store.info().has(Capability.IN_MEMORY)) {
      Loader.load(store, setup.origin(), link::watch);
    }
    store.close();
    StoreFiles.sync(setup.directory());
    return true;
  }
}
