package dev.kvbench.internal.schedule;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * A scenario's claim on the time that is left.
 *
 * @param need how wide one repeat leaves its interval, or anything in proportion; 0 for no claim
 * @param seconds what a round takes
 * @param repeats those that it has or is sure of
 */
public record Claim(double need, double seconds, int repeats) {
  /**
   * Shares out time so that the sum of the intervals' widths is least.
   *
   * @return the repeats that each claim comes to
   */
  public static int[] settle(List<Claim> claims, double seconds, int mostRepeats) {
    int[] repeats = claims.stream().mapToInt(Claim::repeats).toArray();
    PriorityQueue<Integer> best =
        new PriorityQueue<>(
            Comparator.<Integer>comparingDouble(i -> -claims.get(i).gain(repeats[i]))
                .thenComparing(Comparator.naturalOrder()));
    IntStream.range(0, repeats.length).filter(i -> claims.get(i).need > 0).forEach(best::add);
    double left = seconds;
    while (!best.isEmpty()) {
      int next = best.remove();
      if (repeats[next] < mostRepeats && claims.get(next).seconds <= left) {
        left -= claims.get(next).seconds;
        repeats[next]++;
        best.add(next);
      }
    }
    return repeats;
  }

  private double gain(int after) {
    return need * (width(after) - width(after + 1)) / seconds;
  }

  /** The first few repeats gain most, since Student's t, here approximated, falls with them too. */
  private static double width(int repeats) {
    double freedom = Math.max(1, repeats - 1);
    return (1.96 + 2.4 / freedom + 4 / (freedom * freedom)) / Math.sqrt(repeats);
  }
}
