package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ValueList;
import dev.kvbench.internal.scenario.ValueSample;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.zip.Deflater;

/** Measures whether the values that a scenario stores compress as the user's sample does. */
public final class Likeness {
  private static final int BLOCK_BYTES = 32 << 10;
  private static final int MOST_BYTES = 4 << 20;
  private static final int MOST_KEYS = 50_000;
  private static final int FEWEST_VALUES = 10;

  /** How many times smaller or larger than the sample's the compressed size may be. */
  private static final double TOLERANCE = 1.2;

  /** A difference below this share of the raw size matters to no engine. */
  private static final double NEGLIGIBLE = 0.02;

  private Likeness() {}

  /** Returns what a reader of the figures must know about the user's values, if anything. */
  public static Optional<String> warning(Scenario scenario) {
    if (!(scenario.data().values() instanceof ValueSample sample)) {
      return Optional.empty();
    }
    if (sample.count() < FEWEST_VALUES) {
      return Optional.of(
          sample.name()
              + " has only "
              + (sample.count() == 1 ? "1 value" : sample.count() + " values")
              + ", too few to tell how the real data compresses; give a larger sample");
    }
    double own = compressed(sample.values());
    double stored = compressed(stored(scenario));
    if (Math.abs(own - stored) < NEGLIGIBLE
        || Math.max(own, stored) < TOLERANCE * Math.min(own, stored)) {
      return Optional.empty();
    }
    return Optional.of(
        String.format(
            Locale.ROOT,
            "the stored values compress to %.0f%% and the sample %s to %.0f%%, so compression works %s here than on the real data: %s",
            100 * stored,
            sample.name(),
            100 * own,
            stored < own ? "better" : "worse",
            stored < own || sample.bytes() < Variations.ENOUGH_BYTES
                ? "give a larger sample, of 256 KiB or more"
                : "the bytes that name each write weigh much in such values"));
  }

  /** Returns what a load leaves under the first keys, in key order. */
  static ValueList stored(Scenario scenario) {
    Generator generator = new Generator(scenario, 0, Integer.MAX_VALUE);
    Keys keys = generator.keys();
    ValueMaker maker = generator.maker();
    ValueList stored = new ValueList(MOST_BYTES);
    LongStream.range(0, Math.min(scenario.data().keys(), MOST_KEYS))
        .map(keys::id)
        .boxed()
        .sorted(Comparator.comparingLong(keys::rank))
        .takeWhile(id -> stored.length() < MOST_BYTES)
        .forEach(id -> stored.add(maker.value(id, scenario.firstStage()).toArray()));
    return stored;
  }

  /**
   * Returns the share of their size to which values compress in blocks. Only the second half of
   * each block counts, since a sample that fills no block would else pay more for the codec's
   * start.
   */
  static double compressed(ValueList values) {
    long raw = 0;
    long packed = 0;
    int stride = values.length() / MOST_BYTES + 1;
    for (int first = 0, block = 0; first < values.count(); block++) {
      int from = values.start(first);
      int end = first + 1;
      while (end < values.count() && values.start(end) - from < BLOCK_BYTES) {
        end++;
      }
      if (block % stride == 0) {
        int half = values.start((first + end) / 2) - from;
        int whole = Math.min(values.start(end) - from, half + MOST_BYTES);
        raw += whole - half;
        packed += deflated(values.array(), from, whole) - deflated(values.array(), from, half);
      }
      first = end;
    }
    return (double) packed / (double) raw;
  }

  private static long deflated(byte[] array, int from, int length) {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    deflater.setInput(array, from, length);
    deflater.finish();
    byte[] discarded = new byte[BLOCK_BYTES];
    long bytes = 0;
    while (!deflater.finished()) {
      bytes += deflater.deflate(discarded);
    }
    deflater.end();
    return bytes;
  }
}
