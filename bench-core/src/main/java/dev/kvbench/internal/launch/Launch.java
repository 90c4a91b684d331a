package dev.kvbench.internal.launch;

import dev.kvbench.internal.machine.Allocator;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.store.StoreSpec;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Starts the JVMs in which a contender's store can be opened. */
public final class Launch {
  private Launch() {}

  /** Returns the allocator, if one is named. */
  public static Optional<Allocator> allocator(StoreSpec spec) {
    return Optional.ofNullable(spec.settings().get(StoreSpec.ALLOCATOR)).map(Allocator::parse);
  }

  /** Starts a JVM in which the store can be opened. */
  public static ChildProcess start(StoreSpec spec, List<String> jvmOptions) {
    String library = spec.settings().getOrDefault(StoreSpec.LIBRARY, "");
    Optional<Allocator> allocator = allocator(spec);
    return ChildProcess.start(
        jvmOptions,
        library.toLowerCase(Locale.ROOT).endsWith(".jar") ? library : null,
        environment -> allocator.ifPresent(each -> each.preload(environment)));
  }
}
