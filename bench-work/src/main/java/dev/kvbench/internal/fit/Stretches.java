package dev.kvbench.internal.fit;

import dev.kvbench.internal.fit.Counts.Count;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Counts a trace in steps, and cuts it where its mix changes. */
final class Stretches {
  private static final int MOST_STEPS = 512;
  private static final int MOST_CUTS_DEEP = 2;
  private static final double LEAST_SHARE = 0.05;
  private static final double LEAST_OPERATIONS = 1000;

  /** The share of the operations that must be of another kind after a cut. */
  private static final double LEAST_CHANGE = 0.3;

  private List<Counts> steps = new ArrayList<>();
  private Counts current = new Counts();
  private long stepLength = 1;
  private long inStep;

  /** Returns the counts that the next operation goes into. */
  Counts next() {
    if (inStep == stepLength) {
      steps.add(current);
      current = new Counts();
      inStep = 0;
      if (steps.size() == MOST_STEPS) {
        List<Counts> fine = steps;
        steps = new ArrayList<>();
        for (int at = 0; at < MOST_STEPS; at += 2) {
          steps.add(Counts.sum(fine.subList(at, at + 2)));
        }
        stepLength *= 2;
      }
    }
    inStep++;
    current.add(Count.OPERATIONS, 1);
    return current;
  }

  /** Returns one to four stretches, in order. */
  List<Counts> cut() {
    List<Counts> all = new ArrayList<>(steps);
    all.add(current);
    double least = Math.max(LEAST_OPERATIONS, LEAST_SHARE * Counts.sum(all).of(Count.OPERATIONS));
    return cut(all, least, MOST_CUTS_DEEP);
  }

  private static List<Counts> cut(List<Counts> steps, double least, int depth) {
    int best = 0;
    double bestScore = 0;
    boolean worthIt = false;
    Counts before = new Counts();
    Counts after = Counts.sum(steps);
    for (int at = 1; at < steps.size() && depth > 0; at++) {
      before.add(steps.get(at - 1), 1);
      after.add(steps.get(at - 1), -1);
      double change = change(before, after);
      double score = change * change * before.of(Count.OPERATIONS) * after.of(Count.OPERATIONS);
      if (score > bestScore) {
        best = at;
        bestScore = score;
        worthIt =
            change >= LEAST_CHANGE
                && Math.min(before.of(Count.OPERATIONS), after.of(Count.OPERATIONS)) >= least;
      }
    }
    if (!worthIt) {
      return List.of(Counts.sum(steps));
    }
    List<Counts> stretches = new ArrayList<>(cut(steps.subList(0, best), least, depth - 1));
    stretches.addAll(cut(steps.subList(best, steps.size()), least, depth - 1));
    return stretches;
  }

  private static double change(Counts before, Counts after) {
    double[] first = mix(before);
    double[] second = mix(after);
    return IntStream.range(0, first.length)
            .mapToDouble(at -> Math.abs(first[at] - second[at]))
            .sum()
        / 2;
  }

  private static double[] mix(Counts counts) {
    return DoubleStream.of(
            counts.of(Count.GETS, Count.MULTI_GETS),
            counts.walks(),
            counts.of(Count.PUTS, Count.MERGES),
            counts.of(Count.DELETES, Count.RANGE_DELETES))
        .map(count -> count / counts.of(Count.OPERATIONS))
        .toArray();
  }
}
