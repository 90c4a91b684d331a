package dev.kvbench.internal.operation;

import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.ExactSource;
import org.jspecify.annotations.Nullable;

/** The cursors that a thread reuses. They are opened before the phase starts. */
final class Cursors {
  private final @Nullable Cursor plain;
  private final @Nullable RangeCursor bounded;
  private final long openedNanos;

  Cursors(Desk desk) {
    Mix mix = desk.phase().mix();
    boolean reused = !desk.phase().freshCursors();
    openedNanos = desk.clock().nanos();
    boolean exact = desk.source() instanceof ExactSource;
    plain =
        reused && !exact && mix.has(Operation.SEEK, Operation.RANGE)
            ? desk.session().cursor()
            : null;
    bounded =
        reused && (exact ? mix.walks() : mix.has(Operation.PREFIX, Operation.REVERSE_RANGE))
            ? desk.session().cursor(KeyRange.all(), Direction.FORWARD)
            : null;
  }

  /** Returns the one for seeks and ranges, or null if each of them opens its own. */
  @Nullable Cursor plain() {
    return plain;
  }

  /** Returns the one for prefixes, reverse ranges and ranges with bounds, or null. */
  @Nullable RangeCursor bounded() {
    return bounded;
  }

  long openedNanos() {
    return openedNanos;
  }
}
