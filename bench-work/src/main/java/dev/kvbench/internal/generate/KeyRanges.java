package dev.kvbench.internal.generate;

import java.util.stream.IntStream;

/**
 * The key-range model that Cao et al. (FAST 2020) fitted to Meta's ZippyDB. The keys lie in equal
 * ranges of very unequal heat, and within a range they follow a power law.
 */
final class KeyRanges implements KeyPicker {
  private static final int RANGES = 30;
  private static final double POWER_FACTOR = 0.002312;
  private static final double POWER_EXPONENT = 0.3467;

  private final Rng rng;
  private final long seed;
  private final long[] starts;

  /** Each range stands here as often as its weight says. */
  private final int[] tickets;

  /** The seed places the hot ranges and keys, so all phases and threads must share it. */
  KeyRanges(long keys, long seed, Rng rng) {
    int ranges = (int) Math.min(RANGES, keys);
    Shuffle places = new Shuffle(ranges, seed);
    // db_bench rounds the weights down to whole numbers, of which the coldest range's is 1.
    double unit = Math.floor(1 / heat(RANGES)) + 1;
    this.rng = rng;
    this.seed = seed;
    this.starts =
        IntStream.rangeClosed(0, ranges).mapToLong(each -> each * keys / ranges).toArray();
    this.tickets =
        IntStream.range(0, ranges)
            .flatMap(
                rank ->
                    IntStream.range(0, (int) (unit * heat(rank + 1)))
                        .map(ticket -> (int) places.apply(rank)))
            .toArray();
  }

  private static double heat(int rank) {
    return 14.18 * Math.exp(-2.917 * rank) + 0.0164 * Math.exp(-0.08082 * rank);
  }

  @Override
  public long pick(boolean write) {
    int range = tickets[(int) rng.below(tickets.length)];
    long rank = (long) Math.ceil(Math.pow(rng.unit() / POWER_FACTOR, 1 / POWER_EXPONENT));
    return starts[range] + Rng.reduce(Rng.at(seed, rank), starts[range + 1] - starts[range]);
  }
}
