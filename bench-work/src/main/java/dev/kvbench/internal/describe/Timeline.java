package dev.kvbench.internal.describe;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Counts reads and writes in steps of time, which widen as the trace goes on. */
final class Timeline {
  private static final int STEPS = 1000;
  private static final int WIDENING = 10;
  private static final int MOST_SHOWN = 60;
  private static final long SECOND = 1_000_000;

  private long[] reads = new long[STEPS];
  private long[] writes = new long[STEPS];
  private long stepMicros = 1;
  private long first = -1;
  private long last;
  private int step;
  private boolean wholeSeconds = true;

  void add(long micros, boolean write) {
    if (first < 0) {
      first = micros;
    }
    if (micros - first > last) {
      last = micros - first;
      wholeSeconds &= last % SECOND == 0;
      while (last / stepMicros >= STEPS) {
        reads = joined(reads, WIDENING);
        writes = joined(writes, WIDENING);
        stepMicros *= WIDENING;
      }
      step = (int) (last / stepMicros);
    }
    (write ? writes : reads)[step]++;
  }

  double seconds() {
    return (double) last / SECOND;
  }

  double stepSeconds() {
    return (double) stepMicros * joining() / SECOND;
  }

  List<Long> reads() {
    return shown(reads);
  }

  List<Long> writes() {
    return shown(writes);
  }

  /** Leaves out the last step where it is only begun, and would look like a drop in the rate. */
  private List<Long> shown(long[] counts) {
    long tick = wholeSeconds ? SECOND : 1;
    int whole = last == 0 ? 0 : (int) ((last + tick) / stepMicros / joining());
    return Arrays.stream(joined(counts, joining())).limit(whole).boxed().toList();
  }

  /** A clock that ticks in seconds would show as spikes in shorter steps. */
  private int joining() {
    int unit = wholeSeconds ? (int) Math.max(1, SECOND / stepMicros) : 1;
    return unit * (step / unit / MOST_SHOWN + 1);
  }

  private static long[] joined(long[] counts, int each) {
    long[] sums = new long[STEPS];
    IntStream.range(0, STEPS).forEach(at -> sums[at / each] += counts[at]);
    return sums;
  }
}
