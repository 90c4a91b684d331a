package dev.kvbench.internal.operation;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.meter.Tally;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.Answers;
import dev.kvbench.internal.source.ExactSource;
import dev.kvbench.internal.source.Source;
import org.jspecify.annotations.Nullable;

/**
 * A seek, a range in either direction, or the scan of a prefix. Its latency is that of all its
 * pages, with the opening and closing of a fresh cursor.
 */
final class Range implements Call {
  private final Operation operation;
  private final Session session;
  private final Source source;
  private final @Nullable ExactSource exact;
  private final Answers answers;
  private final Tally tally;
  private final Clock clock;
  private final Meter meter;
  private final Cursors cursors;
  private final boolean fresh;
  private final Direction direction;
  private final KeyRange bounds = KeyRange.all();
  private final Rows rows = new Rows();

  Range(Desk desk, Operation operation, Cursors cursors) {
    this.operation = operation;
    this.cursors = cursors;
    session = desk.session();
    source = desk.source();
    exact = source instanceof ExactSource withBounds ? withBounds : null;
    answers = source.answers();
    tally = desk.tally();
    clock = desk.clock();
    meter = tally.meter(operation);
    fresh = desk.phase().freshCursors();
    boolean backwards =
        operation == Operation.REVERSE_RANGE
            || (operation == Operation.PREFIX && desk.phase().prefixes().descending());
    direction = backwards ? Direction.BACKWARD : Direction.FORWARD;
  }

  @Override
  public void run(Bytes from) {
    long wanted = source.rows();
    if (operation == Operation.PREFIX) {
      bounds.setPrefix(from);
    } else if (exact != null) {
      bounds.set(exact.lower(), exact.to());
    }
    long start = clock.nanos();
    long opened = fresh ? start : cursors.openedNanos();
    Cursor cursor = cursor();
    int page =
        operation == Operation.PREFIX
            ? cursor.next(limit(wanted), rows)
            : cursor.seek(from, limit(wanted), rows);
    long nanos = 0;
    long total = 0;
    long end;
    while (true) {
      boolean first = total == 0;
      total += page;
      boolean done = page == 0 || total >= wanted;
      if (done && fresh) {
        cursor.close();
      }
      end = clock.nanos();
      nanos += end - start;
      if (first) {
        answers.beginRows(opened);
      }
      take();
      if (done) {
        break;
      }
      start = clock.nanos();
      page = cursor.next(limit(wanted - total), rows);
    }
    answers.endRows(total < wanted);
    meter.addRows(total);
    tally.record(meter, 1, nanos, end);
  }

  private static int limit(long rows) {
    return (int) Math.min(rows, Integer.MAX_VALUE);
  }

  private Cursor cursor() {
    if (exact == null && (operation == Operation.SEEK || operation == Operation.RANGE)) {
      return fresh ? session.cursor() : requireNonNull(cursors.plain());
    }
    return fresh
        ? session.cursor(bounds, direction)
        : requireNonNull(cursors.bounded()).over(bounds, direction);
  }

  private void take() {
    boolean more = rows.next();
    if (more && answers.page(rows)) {
      tally.returned((long) rows.size() * (rows.key().length() + rows.value().length()));
      return;
    }
    long bytes = 0;
    for (; more; more = rows.next()) {
      bytes += rows.key().length() + rows.value().length();
      answers.row(rows.key(), rows.value());
    }
    tally.returned(bytes);
  }
}
