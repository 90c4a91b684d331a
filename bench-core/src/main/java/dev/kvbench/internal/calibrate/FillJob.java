package dev.kvbench.internal.calibrate;

import dev.kvbench.api.Capability;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.internal.NativeLoop.Work;
import dev.kvbench.internal.machine.StoreFiles;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.trial.Loader;
import java.io.IOException;
import java.nio.file.Path;

/** Fills the store that the reads share, or returns false if the engine has no native loop. */
record FillJob(StoreSpec spec, String directory, long keys, long seed) implements Job<Boolean> {
  @Override
  public Boolean run(Link link) throws IOException {
    try (KvStore store = spec.open(Path.of(directory));
        Session session = store.session()) {
      if (NativeLoop.of(session).isEmpty()) {
        return false;
      }
      Loader.load(store, Scenarios.of(Work.READ, keys, keys, 1, 1), seed, link::watch);
      if (store.info().has(Capability.COMPACT)) {
        store.compact();
        store.settle();
      }
    }
    StoreFiles.sync(Path.of(directory));
    return true;
  }
}
