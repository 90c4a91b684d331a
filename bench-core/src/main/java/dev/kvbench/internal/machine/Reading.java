package dev.kvbench.internal.machine;

import org.jspecify.annotations.Nullable;

/** A process at one moment. CPU and disk figures are totals since it started. */
public record Reading(
    long rssBytes,
    @Nullable Long peakRssBytes,
    @Nullable Long anonymousBytes,
    @Nullable Long fileBackedBytes,
    double userSeconds,
    double systemSeconds,
    @Nullable Long diskReadBytes,
    @Nullable Long diskWriteBytes) {

  /** Returns the CPU time in both modes. */
  public double cpuSeconds() {
    return userSeconds + systemSeconds;
  }
}
