package dev.kvbench.internal.contract;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One rule, tried on one engine. */
public final class Check {
  private final String name;
  private final boolean slow;
  private final Consumer<Path> body;

  Check(String name, boolean slow, Consumer<Path> body) {
    this.name = name;
    this.slow = slow;
    this.body = body;
  }

  /** Returns the rule, as a sentence. */
  public String name() {
    return name;
  }

  boolean slow() {
    return slow;
  }

  /**
   * Tries the rule in a new folder under {@code parent}, and removes that folder.
   *
   * @throws AssertionError if the engine breaks the rule; the engine's own errors pass through
   */
  public void run(Path parent) throws IOException {
    Path scratch = Files.createTempDirectory(parent, "kvbench-scratch-");
    try {
      body.accept(scratch.resolve("store"));
    } finally {
      try (Stream<Path> tree = Files.walk(scratch)) {
        for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
