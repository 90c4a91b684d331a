package dev.kvbench.internal.launch;

import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.JvmCommand;
import dev.kvbench.internal.store.LaunchSettings;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The start of a JVM in which a contender's store can be opened, with all that surrounds it. */
public final class Launch {
  private final List<Surrounding> surroundings;

  private Launch(List<Surrounding> surroundings) {
    this.surroundings = surroundings;
  }

  /**
   * Gathers what a process needs. The user's JVM options win, and the contender's own over those.
   */
  public static Launch of(StoreSpec spec, List<String> jvmOptions) {
    List<Surrounding> all = new ArrayList<>();
    all.add(command -> command.options().addAll(jvmOptions));
    String library = spec.settings().getOrDefault(LaunchSettings.LIBRARY, "");
    if (library.toLowerCase(Locale.ROOT).endsWith(".jar")) {
      all.add(command -> command.classPath().add(0, library));
    }
    allocator(spec).ifPresent(all::add);
    ContenderJvm jvm = ContenderJvm.of(spec);
    all.add(command -> command.options().add(jvm.usualCollector()));
    all.add(UserOptions.here());
    all.add(jvm);
    return new Launch(all);
  }

  /** Returns this with more things around the process. */
  public Launch with(List<Surrounding> more) {
    List<Surrounding> all = new ArrayList<>(surroundings);
    all.addAll(more);
    return new Launch(all);
  }

  /** Returns the allocator, if one is named. */
  public static Optional<Allocator> allocator(StoreSpec spec) {
    return Optional.ofNullable(spec.settings().get(LaunchSettings.ALLOCATOR)).map(Allocator::parse);
  }

  /** Starts a JVM that no trial measures. */
  public static ChildProcess start(StoreSpec spec, List<String> jvmOptions) {
    return of(spec, jvmOptions).start();
  }

  /** Starts the JVM. */
  public ChildProcess start() {
    JvmCommand command = new JvmCommand();
    surroundings.forEach(each -> each.prepare(command));
    return ChildProcess.start(command);
  }

  /** See {@link Surrounding#ready}. */
  public void ready(long pid) throws IOException {
    for (Surrounding each : surroundings) {
      each.ready(pid);
    }
  }

  /** See {@link Surrounding#collect}. */
  public List<String> collect() {
    return surroundings.stream().flatMap(each -> each.collect().stream()).toList();
  }
}
