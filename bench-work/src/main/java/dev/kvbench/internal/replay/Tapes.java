package dev.kvbench.internal.replay;

import java.nio.file.Path;

/** The files of a prepared replay. */
record Tapes(Path folder) {
  Path load() {
    return folder.resolve("load");
  }

  Path thread(int thread) {
    return folder.resolve("thread-" + thread);
  }

  /** Returns the keys and prints that the store holds in the end. */
  Path end() {
    return folder.resolve("end");
  }

  /** Returns the warnings, one a line. */
  Path notes() {
    return folder.resolve("notes");
  }

  Tapes rehearsal() {
    return new Tapes(folder.resolve("rehearsal"));
  }
}
