package dev.kvbench.internal.trial;

import dev.kvbench.internal.result.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Samples over time, thinned evenly so that a long phase takes no more room than a short one. */
final class Series {
  private static final int MOST_SAMPLES = 240;

  private final List<Sample> samples = new ArrayList<>();
  private long stride = 1;
  private long offered;
  private @Nullable Sample skipped;

  void add(Sample sample) {
    if (offered++ % stride != 0) {
      skipped = sample;
      return;
    }
    skipped = null;
    samples.add(sample);
    if (samples.size() == MOST_SAMPLES) {
      List<Sample> kept =
          IntStream.range(0, MOST_SAMPLES / 2).mapToObj(i -> samples.get(2 * i)).toList();
      samples.clear();
      samples.addAll(kept);
      skipped = sample;
      stride *= 2;
    }
  }

  /** Scales the disk writes so that they end at {@code bytes}, which is known only afterwards. */
  void endWritesAt(long bytes) {
    List<Sample> all = samples();
    Long counted = all.get(all.size() - 1).diskWriteBytes();
    if (counted != null && counted > bytes) {
      double factor = (double) bytes / (double) counted;
      samples.replaceAll(sample -> scaled(sample, factor));
      skipped = skipped == null ? null : scaled(skipped, factor);
    }
  }

  /** Returns the kept samples, and always the last. */
  List<Sample> samples() {
    return Stream.concat(samples.stream(), Stream.ofNullable(skipped)).toList();
  }

  private static Sample scaled(Sample sample, double factor) {
    Long written = sample.diskWriteBytes();
    return new Sample(
        sample.seconds(),
        sample.operations(),
        sample.rssBytes(),
        sample.cpuSeconds(),
        sample.diskReadBytes(),
        written == null ? null : Math.round(factor * (double) written));
  }
}
