package dev.kvbench.internal.operation;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Rows;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.meter.Tally;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.Answers;
import java.util.Arrays;

/** One thread's part of a full scan. Each row is an operation, and each page one latency. */
final class Scan implements Call {
  private static final int PAGE_ROWS = 1000;

  private final Desk desk;
  private final Answers answers;
  private final Tally tally;
  private final Meter meter;
  private final boolean checksum;
  private final Rows rows = new Rows();
  private long rowsLeft;
  private boolean atEnd;

  Scan(Desk desk) {
    this.desk = desk;
    answers = desk.source().answers();
    tally = desk.tally();
    meter = tally.meter(Operation.SCAN);
    checksum = desk.phase().checksum();
  }

  @Override
  public void run(Bytes from) {
    Clock clock = desk.clock();

    Bytes to = desk.source().to();
    rowsLeft = desk.source().rows();
    atEnd = false;
    answers.beginRows(clock.nanos());
    long start = clock.nanos();
    try (Cursor cursor = desk.session().cursor()) {
      for (boolean first = true; rowsLeft > 0 && !atEnd; first = false) {
        int wanted = (int) Math.min(PAGE_ROWS, rowsLeft);
        atEnd = (first ? cursor.seek(from, wanted, rows) : cursor.next(wanted, rows)) == 0;
        long end = clock.nanos();
        if (first || !atEnd) {
          int taken = take(to);
          rowsLeft -= taken;
          tally.record(meter, taken, end - start, end);
        }
        start = clock.nanos();
      }
    }
    answers.endRows(atEnd);
  }

  private int take(Bytes to) {
    boolean more = rows.next();
    if (more && !checksum && answers.page(rows)) {
      tally.returned((long) rows.size() * (rows.key().length() + rows.value().length()));
      return rows.size();
    }
    int taken = 0;
    long bytes = 0;
    for (; more; more = rows.next()) {
      Bytes key = rows.key();
      if (to.length() > 0 && compare(key, to) >= 0) {
        atEnd = true;
        break;
      }
      answers.row(key, rows.value());
      if (checksum) {
        meter.addChecksum(windowSum(rows.value()));
      }
      bytes += key.length() + rows.value().length();
      taken++;
    }
    tally.returned(bytes);
    return taken;
  }

  private static int compare(Bytes one, Bytes other) {
    return Arrays.compareUnsigned(
        one.array(),
        one.offset(),
        one.offset() + one.length(),
        other.array(),
        other.offset(),
        other.offset() + other.length());
  }

  private static long windowSum(Bytes value) {
    long sum = 0;
    for (int at = 0; at + Integer.BYTES <= value.length(); at++) {
      sum += Integer.toUnsignedLong(Packed.getInt(value.array(), value.offset() + at));
    }
    return sum;
  }
}
