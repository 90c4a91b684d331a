package dev.kvbench.internal.machine;

import dev.kvbench.internal.result.Paging;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Sample;
import org.jspecify.annotations.Nullable;

/** What a process uses between two readings. */
public final class Usage {
  private final Reading first;
  private Host.Ticks firstTicks = Host.ticks();
  private Host.Ticks lastTicks = firstTicks;
  private Reading last;
  private @Nullable DiskWrites writes;
  private @Nullable Paging paging;
  private @Nullable Long peakRssBytes;
  private @Nullable Long peakAnonymousBytes;
  private @Nullable Long peakFileBackedBytes;
  private @Nullable Moved inBucket;

  /** The bytes that amplification is of, where they are known. */
  private record Moved(@Nullable Long written, @Nullable Long read) {}

  /** Begins at a reading. */
  public Usage(Reading first) {
    this.first = first;
    this.last = first;
  }

  /** Takes in a later reading. */
  public void add(Reading reading) {
    last = reading;
    // The kernel updates its mark lazily, so a sample can lie above it.
    peakRssBytes =
        reading.peakRssBytes() == null
            ? null
            : max(peakRssBytes, Math.max(reading.peakRssBytes(), reading.rssBytes()));
    peakAnonymousBytes = max(peakAnonymousBytes, reading.anonymousBytes());
    peakFileBackedBytes = max(peakFileBackedBytes, reading.fileBackedBytes());
  }

  /** Makes the amplification that of an object store, and no longer the disk's. */
  public void movedInBucket(@Nullable Long sentBytes, @Nullable Long receivedBytes) {
    inBucket = new Moved(sentBytes, receivedBytes);
  }

  /** Goes on after {@link #end}. What the machine did in between is left out. */
  public void resume() {
    Host.Ticks now = Host.ticks();
    firstTicks =
        new Host.Ticks(
            firstTicks.totalMillis() + now.totalMillis() - lastTicks.totalMillis(),
            firstTicks.busyMillis() + now.busyMillis() - lastTicks.busyMillis(),
            firstTicks.stolenMillis() + now.stolenMillis() - lastTicks.stolenMillis());
  }

  /** Ends at the last reading. */
  public void end() {
    lastTicks = Host.ticks();
  }

  /** Takes in the disk writes, which are unknown until then. */
  public void wrote(DiskWrites measured) {
    writes = dirtiedBytes() == null ? null : measured;
  }

  /** Takes in the faults and the device's reads, which are unknown until then. */
  public void paged(Paging counted) {
    paging = counted;
  }

  /** Returns the last reading as a point of a time series, with the process's count of writes. */
  public Sample sample(double seconds, long operations) {
    return new Sample(
        round(seconds),
        operations,
        last.rssBytes(),
        round(last.cpuSeconds() - first.cpuSeconds()),
        diskReadBytes(),
        dirtiedBytes());
  }

  /** Returns the totals, set against the bytes that the engine was given, returned and holds. */
  public Resources resources(
      @Nullable Long baselineRssBytes,
      long submittedBytes,
      long returnedBytes,
      @Nullable Long databaseBytes,
      long liveBytes) {
    long total = lastTicks.totalMillis() - firstTicks.totalMillis();
    double others =
        (double) (lastTicks.busyMillis() - firstTicks.busyMillis())
            - 1000 * (last.cpuSeconds() - first.cpuSeconds());
    Long written = writes == null ? null : writes.bytes();
    // A file system without a device counts no writes, which does not make them free.
    Moved onDisk = new Moved(written == null || written == 0 ? null : written, diskReadBytes());
    Moved moved = inBucket == null ? onDisk : inBucket;
    return new Resources(
        peakRssBytes,
        baselineRssBytes,
        peakAnonymousBytes,
        peakFileBackedBytes,
        round(last.userSeconds() - first.userSeconds()),
        round(last.systemSeconds() - first.systemSeconds()),
        diskReadBytes(),
        written,
        databaseBytes,
        ratio(moved.written(), submittedBytes),
        ratio(moved.read(), returnedBytes),
        ratio(databaseBytes, liveBytes),
        ratio(lastTicks.stolenMillis() - firstTicks.stolenMillis(), total),
        ratio(Math.max(0, Math.round(others)), total),
        writes == null ? null : writes.method(),
        writes == null ? null : writes.doubt(),
        paging);
  }

  private @Nullable Long diskReadBytes() {
    return since(first.diskReadBytes(), last.diskReadBytes());
  }

  private @Nullable Long dirtiedBytes() {
    return since(first.diskWriteBytes(), last.diskWriteBytes());
  }

  private static @Nullable Long since(@Nullable Long before, @Nullable Long after) {
    return before == null || after == null ? null : after - before;
  }

  private static @Nullable Long max(@Nullable Long peak, @Nullable Long now) {
    return peak == null || (now != null && now > peak) ? now : peak;
  }

  private static @Nullable Double ratio(@Nullable Long amount, long base) {
    return amount == null || base <= 0 ? null : (double) amount / (double) base;
  }

  private static double round(double seconds) {
    return Math.rint(seconds * 1e4) / 1e4;
  }
}
