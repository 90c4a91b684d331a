package dev.kvbench.internal.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A scenario's claim on the time that is left.
 *
 * @param need how wide one repeat leaves its interval, or anything in proportion; 0 for no claim
 * @param seconds what a round takes, beside what the scenarios of a repeat share
 * @param repeats those that it has or is sure of
 */
public record Claim(double need, double seconds, int repeats) {
  /**
   * Shares out time so that the sum of the intervals' widths is least.
   *
   * @param sharedSeconds what a repeat costs once, however many scenarios have it
   * @return for each further round the index of its claim, with the most worthwhile first
   */
  public static List<Integer> settle(
      List<Claim> claims, double seconds, double sharedSeconds, int mostRepeats) {
    int[] repeats = claims.stream().mapToInt(Claim::repeats).toArray();
    int begun = IntStream.of(repeats).max().orElse(0);
    double left = seconds;
    List<Integer> granted = new ArrayList<>();
    while (true) {
      int best = -1;
      double bestCost = 0;
      double bestWorth = 0;
      for (int i = 0; i < repeats.length; i++) {
        Claim claim = claims.get(i);
        double cost = claim.seconds + (repeats[i] == begun ? sharedSeconds : 0);
        double worth = claim.gain(repeats[i]) / cost;
        if (repeats[i] < mostRepeats && cost <= left && worth > bestWorth) {
          best = i;
          bestCost = cost;
          bestWorth = worth;
        }
      }
      if (best < 0) {
        return granted;
      }
      left -= bestCost;
      begun = Math.max(begun, ++repeats[best]);
      granted.add(best);
    }
  }

  private double gain(int after) {
    return need * (width(after) - width(after + 1));
  }

  /** The first few repeats gain most, since Student's t, here approximated, falls with them too. */
  private static double width(int repeats) {
    double freedom = Math.max(1, repeats - 1);
    return (1.96 + 2.4 / freedom + 4 / (freedom * freedom)) / Math.sqrt(repeats);
  }
}
