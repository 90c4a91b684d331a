package dev.kvbench.internal.launch;

import dev.kvbench.internal.process.JvmCommand;
import java.io.IOException;
import java.util.List;

/** One thing that surrounds a process. All of its methods run in the parent. */
public interface Surrounding {
  /** Adds what it needs to the command, before the process starts. */
  void prepare(JvmCommand command);

  /**
   * A measured process has warmed up, and waits to open its store.
   *
   * @throws IllegalArgumentException if the process is not as it should be
   */
  default void ready(long pid) throws IOException {}

  /** A measured process has ended well. Returns the warnings that belong beside its figures. */
  default List<String> collect() {
    return List.of();
  }
}
