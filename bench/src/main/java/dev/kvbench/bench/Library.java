package dev.kvbench.bench;

import dev.kvbench.api.Engines;
import dev.kvbench.internal.process.Logging;

/** What must happen once before the harness is used in an application's JVM. */
final class Library {
  private Library() {}

  static void start() {
    // On the module path, this opens the API's internals to the harness.
    Engines.names();
    Logging.startQuietly();
  }
}
