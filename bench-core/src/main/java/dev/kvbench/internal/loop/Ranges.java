package dev.kvbench.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.internal.check.AnswerCheck;
import dev.kvbench.internal.check.WrongAnswer;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import org.jspecify.annotations.Nullable;

/** One thread's seeks and ranges. */
final class Ranges {
  private final Session session;
  private final Tally tally;
  private final @Nullable AnswerCheck check;
  private final @Nullable Cursor reused;
  private final @Nullable Meter seekMeter;
  private final @Nullable Meter rangeMeter;
  private final Rows rows = new Rows();

  Ranges(Session session, Tally tally, Phase phase, @Nullable AnswerCheck check) {
    this.session = session;
    this.tally = tally;
    this.check = check;
    this.reused =
        !phase.freshCursors() && phase.mix().has(Operation.SEEK, Operation.RANGE)
            ? session.cursor()
            : null;
    this.seekMeter = tally.meter(Operation.SEEK);
    this.rangeMeter = tally.meter(Operation.RANGE);
  }

  /** Reads {@code wanted} rows. Opening and closing a fresh cursor is part of the time. */
  void read(Operation operation, long index, long id, Bytes key, int wanted) {
    if (check != null) {
      check.beginRows(index, id);
    }
    long start = System.nanoTime();
    Cursor cursor = reused != null ? reused : session.cursor();
    int page = cursor.seek(key, wanted, rows);
    long nanos = 0;
    long end;
    int total = 0;
    while (true) {
      total += page;
      boolean done = page == 0 || total >= wanted;
      if (done && reused == null) {
        cursor.close();
      }
      end = System.nanoTime();
      nanos += end - start;
      take();
      if (done) {
        break;
      }
      start = System.nanoTime();
      page = cursor.next(wanted - total, rows);
    }
    if (total > wanted) {
      throw new WrongAnswer(
          "a cursor returned " + total + " rows where " + wanted + " were asked for");
    }
    if (check != null) {
      check.endRows(total < wanted);
    }
    Meter meter = requireNonNull(operation == Operation.SEEK ? seekMeter : rangeMeter);
    meter.addRows(total);
    tally.record(meter, 1, nanos, end);
  }

  private void take() {
    boolean more = rows.next();
    if (more && check != null && check.page(rows)) {
      tally.returned((long) rows.size() * (rows.key().length() + rows.value().length()));
      return;
    }
    long bytes = 0;
    for (; more; more = rows.next()) {
      bytes += rows.key().length() + rows.value().length();
      if (check != null) {
        check.row(rows.key(), rows.value());
      }
    }
    tally.returned(bytes);
  }
}
