package dev.kvbench.internal.describe;

import com.carrotsearch.hppc.IntLongHashMap;
import java.util.Arrays;

/** Counts a trace's operations by thread. */
public final class Workers {
  /** A thread with a smaller share of the operations was not one of the application's workers. */
  private static final double WORKER_SHARE = 0.05;

  private final IntLongHashMap byThread = new IntLongHashMap();

  /** Counts an operation. */
  public void add(int thread) {
    byThread.addTo(thread, 1);
  }

  /** Returns how many threads did a fair part of the work, and at least 1. */
  public int count() {
    long[] counts = byThread.values().toArray();
    double least = WORKER_SHARE * (double) Arrays.stream(counts).sum();
    return (int) Math.max(1, Arrays.stream(counts).filter(each -> (double) each >= least).count());
  }

  int threads() {
    return byThread.size();
  }
}
