package dev.kvbench.internal.jmh;

import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.store.LaunchSettings;
import dev.kvbench.internal.store.Scratch;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Contenders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What any benchmark needs to open a store in one of JMH's forks. */
public final class Forks {
  /** The system property that names the folder under which stores are made. */
  public static final String DB_PATH = "kvbench.db.path";

  private Forks() {}

  /** Makes a folder that goes with the fork, since JMH skips the tear-down after a failure. */
  public static Scratch scratch() {
    Scratch scratch = Scratch.under(Path.of(System.getProperty(DB_PATH, ".")));
    Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(scratch)));
    return scratch;
  }

  /** Returns an engine with its settings, each KEY=VALUE. */
  public static StoreSpec store(String engine, List<String> settings) {
    Contender contender =
        Contenders.of(
                List.of("subject=" + engine),
                settings.stream().map(each -> "subject." + each).toList())
            .get(0);
    if (Stream.of(LaunchSettings.JVM_HEAP, LaunchSettings.JVM_OPTIONS)
        .anyMatch(contender.settings()::containsKey)) {
      throw new IllegalArgumentException(
          "your own benchmark takes JVM options from its @Fork or from -jvmArgs, not from -p set");
    }
    return checked(contender.store());
  }

  /** Refuses settings that only kvbench's own processes can be given. */
  static StoreSpec checked(StoreSpec store) {
    if (Launch.allocator(store).filter(allocator -> !allocator.library().isEmpty()).isPresent()) {
      throw new IllegalArgumentException(
          "JMH's forks cannot be given an allocator; start kvbench with LD_PRELOAD instead");
    }
    return store;
  }

  private static void discard(Scratch scratch) {
    try {
      scratch.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
