package dev.kvbench.internal.check;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the measured process leaves for the check that follows it.
 *
 * @param phases for each measured phase, what each thread did
 * @param survivors by a sampled key's id, the marks of the racing puts that may have won
 */
public record Evidence(List<List<ThreadWork>> phases, Map<Long, List<Long>> survivors)
    implements Serializable {
  /** Returns the share of a phase's answers that is checked in full; null if it has none. */
  public @Nullable Double checkedShare(int stage) {
    List<ThreadWork> threads = phases.get(stage - 1);
    long answers = threads.stream().mapToLong(ThreadWork::answers).sum();
    long inFull = threads.stream().mapToLong(ThreadWork::answersInFull).sum();
    return answers == 0 ? null : (double) inFull / (double) answers;
  }
}
