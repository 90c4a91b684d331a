package dev.kvbench.internal.contract;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One rule, tried on one engine. */
public final class Check {
  private final String name;
  private final boolean slow;
  private final @Nullable String whySkipped;
  private final Consumer<Path> body;

  Check(String name, boolean slow, @Nullable String whySkipped, Consumer<Path> body) {
    this.name = name;
    this.slow = slow;
    this.whySkipped = whySkipped;
    this.body = body;
  }

  /** Returns the rule, as a sentence. */
  public String name() {
    return name;
  }

  /** Returns why the engine is not held to this rule, or null if it is. */
  public @Nullable String whySkipped() {
    return whySkipped;
  }

  boolean slow() {
    return slow;
  }

  /**
   * Tries the rule in a new folder under {@code parent}, and removes that folder.
   *
   * @throws AssertionError if the engine breaks the rule; its other errors may pass through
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
