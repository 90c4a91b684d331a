package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.launch.Allocator;
import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.machine.Symbols;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Opens an empty store, to find bad settings before anything is run. */
record ProbeJob(StoreSpec spec, String directory) implements Job<EngineFacts> {
  @Override
  public EngineFacts run(Link link) throws IOException {
    Optional<Allocator> allocator = Launch.allocator(spec);
    if (allocator.isPresent()) {
      allocator.get().confirmInUse(ProcessHandle.current().pid(), Symbols.address("malloc"));
    }
    try (KvStore store = spec.open(Path.of(directory))) {
      return EngineFacts.of(spec, store);
    }
  }
}
