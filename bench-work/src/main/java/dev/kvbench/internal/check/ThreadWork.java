package dev.kvbench.internal.check;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What one thread did in one phase, which is all that a replay needs. */
public final class ThreadWork implements Serializable {
  private static final long serialVersionUID = 1;

  private final long operations;
  private final long answers;
  private final long answersInFull;
  private final @Nullable Sketch sketch;

  ThreadWork(long operations, long answers, long answersInFull, @Nullable Sketch sketch) {
    this.operations = operations;
    this.answers = answers;
    this.answersInFull = answersInFull;
    this.sketch = sketch;
  }

  long operations() {
    return operations;
  }

  /** Returns how many keys and rows were read. */
  long answers() {
    return answers;
  }

  /** Returns how many of those are held to the very writes that could be seen. */
  long answersInFull() {
    return answersInFull;
  }

  /** Returns the answers that are left to the replay, in a stage that has such. */
  Sketch sketch() {
    return requireNonNull(sketch);
  }
}
