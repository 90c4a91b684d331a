package dev.kvbench.api.internal;

import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Records a store's traffic. The module {@code trace} provides it, so that this one needs none. */
public interface Tap {
  /** The system property that records every store whose options do not say otherwise. */
  String PROPERTY = "kvbench.record";

  /** The recording of one store. */
  interface Recording {
    /** That of a store which is not recorded. It costs its calls nothing. */
    Recording NONE = new Recording() {};

    /** Returns a session that does the same, and records it. */
    default EngineSession around(EngineSession session) {
      return session;
    }

    /** Counts a call that a trace cannot hold. */
    default void leaveOut(String call) {}

    /** Writes what was recorded, now that the store is closed. */
    default void close() {}
  }

  /** Starts with the rows of a store that nobody uses yet. It reports a failure and throws none. */
  Recording start(String options, EngineStore store, Path directory);

  /** Starts as the options say, or where they are null the system property. */
  static Recording start(
      @Nullable String options, Engine engine, EngineStore store, Path directory) {
    String text = options != null ? options : System.getProperty(PROPERTY, "");
    if (text.isEmpty()) {
      return Recording.NONE;
    }
    String cause = "the artifact dev.kvbench:trace is not on the class path";
    try {
      Optional<Tap> tap =
          ServiceLoader.load(Tap.class, engine.getClass().getClassLoader()).findFirst();
      if (tap.isPresent()) {
        return tap.get().start(text, store, directory);
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      cause = e.toString();
    }
    System.err.println("kvbench: not recording " + directory + ": " + cause);
    return Recording.NONE;
  }
}
