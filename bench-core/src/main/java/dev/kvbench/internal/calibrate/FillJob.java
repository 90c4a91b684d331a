package dev.kvbench.internal.calibrate;

import dev.kvbench.api.Capability;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.internal.NativeLoop.Work;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.synthetic.SyntheticOrigin;
import dev.kvbench.internal.trial.Loader;
import java.io.IOException;
import java.nio.file.Path;

/** Fills the store that the reads share, and returns the work that both loops can do. */
record FillJob(StoreSpec spec, String directory, long keys, long seed) implements Job<Work[]> {
  @Override
  public Work[] run(Link link) throws IOException {
    Work[] offered;
    try (KvStore store = spec.open(Path.of(directory));
        Session session = store.session()) {
      NativeLoop loop = NativeLoop.of(session).orElse(null);
      if (loop == null) {
        return new Work[0];
      }
      offered = Scenarios.WORKS.stream().filter(loop::offers).toArray(Work[]::new);
      Loader.load(
          store, new SyntheticOrigin(Scenarios.of(Work.READ, keys, keys, 1, 1), seed), link::watch);
      if (store.info().has(Capability.COMPACT)) {
        store.compact();
        store.settle();
      }
    }
    StoreFiles.sync(Path.of(directory));
    return offered;
  }
}
