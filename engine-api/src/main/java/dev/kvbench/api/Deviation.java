package dev.kvbench.api;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A common setting that an engine does not meet exactly.
 *
 * @param setting the setting's name, such as {@code compression}
 * @param substitute the nearest value, used in its place; null when the setting is met, but in a
 *     way that a comparison should mention
 * @param reason a clause for the user, such as "sled has no LZ4"
 * @param scope the work to which it matters
 */
public record Deviation(String setting, @Nullable String substitute, String reason, Scope scope)
    implements Serializable {
  /** Makes one that matters to all work. */
  public Deviation(String setting, @Nullable String substitute, String reason) {
    this(setting, substitute, reason, new Scope(1, 0, false));
  }

  /** Returns a copy that matters only when several threads write. */
  public Deviation onlyWithSeveralWriters() {
    return within(new Scope(2, scope.leastValueBytes, scope.onlyAfterDeletes));
  }

  /** Returns a copy that matters only to values of {@code bytes} or more. */
  public Deviation onlyForValuesFrom(long bytes) {
    return within(new Scope(scope.leastWriters, bytes, scope.onlyAfterDeletes));
  }

  /** Returns a copy that matters only once keys have been deleted. */
  public Deviation onlyAfterDeletes() {
    return within(new Scope(scope.leastWriters, scope.leastValueBytes, true));
  }

  /**
   * Returns whether it matters to some work.
   *
   * @param writers the most threads that write at once, which may be 0
   * @param valueBytes the size of the largest value
   * @param deletes whether keys are deleted
   */
  public boolean appliesTo(int writers, long valueBytes, boolean deletes) {
    return Math.max(writers, 1) >= scope.leastWriters
        && valueBytes >= scope.leastValueBytes
        && (deletes || !scope.onlyAfterDeletes);
  }

  private Deviation within(Scope narrower) {
    return new Deviation(setting, substitute, reason, narrower);
  }

  /**
   * The conditions under which a deviation matters. All of them must hold.
   *
   * @param leastWriters the number of threads that write at once; 1 for any work
   * @param leastValueBytes the size of a value; 0 for any work
   * @param onlyAfterDeletes whether keys must have been deleted
   */
  public record Scope(int leastWriters, long leastValueBytes, boolean onlyAfterDeletes)
      implements Serializable {}
}
