package dev.kvbench.internal.replay;

import dev.kvbench.internal.formats.Traces;
import dev.kvbench.internal.trace.TraceListener;
import java.nio.file.Path;

/** Thrown by a listener that needs no more of a trace, which may go on for gigabytes. */
final class Enough extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Reads a trace until it ends, or until the listener has had enough. */
  static void read(String path, TraceListener listener) {
    try {
      Traces.read(Path.of(path), listener);
    } catch (Enough expected) {
      // The rest is not replayed.
    }
  }
}
