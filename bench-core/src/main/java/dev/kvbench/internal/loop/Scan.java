package dev.kvbench.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.internal.check.AnswerCheck;
import dev.kvbench.internal.check.StageRules;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.Rng;
import dev.kvbench.internal.generate.Share;
import dev.kvbench.internal.scenario.Operation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One thread's part of a full scan: the rows from its boundary key up to the next thread's. */
final class Scan {
  private static final int PAGE_ROWS = 1000;
  private static final long UNBOUNDED = -1;

  private final Session session;
  private final Tally tally;
  private final Meter meter;
  private final Keys keys;
  private final @Nullable AnswerCheck check;
  private final boolean checksum;
  private final long firstIndex;
  private final byte @Nullable [] endKey;
  private final Rows rows = new Rows();
  private long rowsLeft = Long.MAX_VALUE;

  Scan(Stage stage, Share share, Session session, Tally tally, @Nullable AnswerCheck check) {
    this.session = session;
    this.tally = tally;
    this.meter = requireNonNull(tally.meter(Operation.SCAN));
    this.keys = Keys.of(stage.scenario().data());
    this.check = check;
    this.checksum = share.phase().checksum();
    int threads = share.phase().threads();
    int thread = share.thread();
    StageRules rules = stage.rules();
    boolean dense = rules != null && rules.isDenseAndOrdered();
    long count = rules != null && dense ? rules.keyCount() : stage.scenario().data().keys();
    long[] boundaries = boundaries(keys, share, count);
    this.firstIndex = thread == 0 ? UNBOUNDED : boundaries[thread];
    boolean last = thread == threads - 1;
    this.endKey = last || dense ? null : keys.key(keys.id(boundaries[thread + 1])).toArray();
    if (dense && !last) {
      rowsLeft = boundaries[thread + 1] - boundaries[thread];
    }
  }

  /** Cuts the keys into parts; of a format that does not sort by index, at a sample's quantiles. */
  private static long[] boundaries(Keys keys, Share share, long count) {
    int threads = share.phase().threads();
    if (keys.isOrdered()) {
      return IntStream.range(0, threads)
          .mapToLong(part -> Math.min(share.boundary(count, part), Math.max(0, count - 1)))
          .toArray();
    }
    long[] sample =
        LongStream.range(0, 1024)
            .map(each -> Math.floorMod(Rng.derive(0, each), count))
            .boxed()
            .sorted(Comparator.comparingLong(index -> keys.rank(keys.id(index))))
            .mapToLong(Long::longValue)
            .toArray();
    return IntStream.range(0, threads)
        .mapToLong(part -> sample[part * sample.length / threads])
        .toArray();
  }

  void run() {
    Bytes from = firstIndex == UNBOUNDED ? new Bytes() : keys.key(keys.id(firstIndex));
    if (check != null && firstIndex == UNBOUNDED) {
      check.beginRows();
    } else if (check != null) {
      check.beginRows(firstIndex, keys.id(firstIndex));
    }
    boolean atEnd = false;
    long start = System.nanoTime();
    try (Cursor cursor = session.cursor()) {
      for (boolean first = true; rowsLeft > 0 && !atEnd; first = false) {
        int wanted = (int) Math.min(PAGE_ROWS, rowsLeft);
        atEnd = (first ? cursor.seek(from, wanted, rows) : cursor.next(wanted, rows)) == 0;
        long end = System.nanoTime();
        if (first || !atEnd) {
          tally.record(meter, take(), end - start, end);
        }
        start = System.nanoTime();
      }
    }
    if (check != null) {
      check.endRows(atEnd);
    }
  }

  private int take() {
    boolean more = rows.next();
    if (more && endKey == null && !checksum && check != null && check.page(rows)) {
      rowsLeft -= rows.size();
      tally.returned((long) rows.size() * (rows.key().length() + rows.value().length()));
      return rows.size();
    }
    int taken = 0;
    long bytes = 0;
    for (; more; more = rows.next()) {
      Bytes key = rows.key();
      if (endKey != null
          && Arrays.compareUnsigned(
                  key.array(), key.offset(), key.offset() + key.length(), endKey, 0, endKey.length)
              >= 0) {
        rowsLeft = 0;
        break;
      }
      if (check != null) {
        check.row(key, rows.value());
      }
      if (checksum) {
        meter.addChecksum(windowSum(rows.value()));
      }
      bytes += key.length() + rows.value().length();
      taken++;
    }
    rowsLeft -= taken;
    tally.returned(bytes);
    return taken;
  }

  private static long windowSum(Bytes value) {
    long sum = 0;
    for (int at = 0; at + Integer.BYTES <= value.length(); at++) {
      sum += Integer.toUnsignedLong(Packed.getInt(value.array(), value.offset() + at));
    }
    return sum;
  }
}
