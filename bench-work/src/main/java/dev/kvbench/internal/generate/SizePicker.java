package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Band;
import dev.kvbench.internal.scenario.Pareto;
import dev.kvbench.internal.scenario.Sizes;
import org.jspecify.annotations.Nullable;

/** Turns random bits into one of a distribution's sizes. For one thread. */
final class SizePicker {
  private static final double ZIPF_EXPONENT = 0.99;

  private final @Nullable Pareto pareto;
  private final Band[] bands;
  private final int min;
  private final long count;
  private final @Nullable Zipf zipf;
  private final Rng rng = new Rng(0);

  SizePicker(Sizes sizes) {
    pareto = sizes.pareto();
    bands = sizes.bands().toArray(Band[]::new);
    min = sizes.min();
    count = sizes.max() - min + 1L;
    zipf = sizes.zipfian() ? new Zipf(count, ZIPF_EXPONENT) : null;
  }

  int pick(long bits) {
    if (count == 1) {
      return min;
    }
    rng.restart(bits);
    if (bands.length > 0) {
      int at = 0;
      for (double left = rng.unit(); at < bands.length - 1 && left >= bands[at].share(); at++) {
        left -= bands[at].share();
      }
      return bands[at].min() + (int) rng.below(bands[at].max() - bands[at].min() + 1L);
    }
    if (pareto != null) {
      return pareto.size(1 - rng.unit(), min, (int) (min + count - 1));
    }
    return min + (int) (zipf == null ? rng.below(count) : zipf.next(rng) - 1);
  }
}
