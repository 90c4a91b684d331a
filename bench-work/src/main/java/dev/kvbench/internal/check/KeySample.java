package dev.kvbench.internal.check;

import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * An even sample of the keys that a scenario writes, or all of them where they are few. Each has a
 * <em>slot</em>, and slots are in the keys' order.
 */
final class KeySample {
  static final int NONE = -1;

  /** How far keys will grow in a time is not known, so it samples what this speed would reach. */
  private static final double USUAL_PER_SECOND = 500_000;

  /** One index is taken from each block of {@code 1 << shift}. */
  private record Run(long start, long end, int shift, int firstBlock) {
    static Run across(long start, long end, int most, int firstBlock) {
      int shift = Long.SIZE - Long.numberOfLeadingZeros((end - start - 1) / Math.max(1, most));
      return new Run(start, end, shift, firstBlock);
    }

    long taken(long block) {
      long offset = ((block * 0x9e3779b97f4a7c15L) >>> 14) & ((1L << shift) - 1);
      return Math.min(start + (block << shift) + offset, end - 1);
    }

    int blocks() {
      return (int) ((end - start - 1) >>> shift) + 1;
    }
  }

  private final Run[] runs;
  private final int[] slotOfBlock;
  private final long[] indexes;
  private final long[] ranks;

  KeySample(Scenario scenario, Keys keys, int most) {
    runs = runs(scenario, most);
    long[] taken =
        Arrays.stream(runs)
            .flatMapToLong(run -> LongStream.range(0, run.blocks()).map(run::taken))
            .toArray();
    ranks = Arrays.stream(taken).map(index -> keys.rank(keys.id(index))).sorted().toArray();
    slotOfBlock = new int[taken.length];
    indexes = new long[taken.length];
    for (int block = 0; block < taken.length; block++) {
      slotOfBlock[block] = firstSlotFrom(keys.rank(keys.id(taken[block])));
      indexes[slotOfBlock[block]] = taken[block];
    }
  }

  /** How far inserts will reach is not known, so of them it takes each phase's first. */
  private static Run[] runs(Scenario scenario, int most) {
    List<Run> runs = new ArrayList<>();
    int[] inserting =
        IntStream.rangeClosed(1, scenario.lastStage())
            .filter(stage -> scenario.stage(stage).mix().has(Operation.INSERT))
            .toArray();
    int blocks = 0;
    for (int stage : inserting) {
      long start = scenario.firstFreeIndex(stage);
      long end = start + Math.max(1, most / 4 / inserting.length);
      Run run = new Run(start, Math.min(end, scenario.firstFreeIndex(stage + 1)), 0, blocks);
      runs.add(run);
      blocks += run.blocks();
    }
    long keys = scenario.data().keys();
    long grown =
        scenario.grownKeys(stage -> scenario.stage(stage).extent().operationsAt(USUAL_PER_SECOND));
    if (grown > keys) {
      Run run = Run.across(keys, grown, most / 2, blocks);
      runs.add(run);
      blocks += run.blocks();
    }
    // A transaction may run again, so what it will write is not known when it starts.
    if (scenario.accounts() < keys) {
      runs.add(Run.across(scenario.accounts(), keys, most - blocks, blocks));
    }
    return runs.toArray(Run[]::new);
  }

  int size() {
    return ranks.length;
  }

  /** Returns the slot of the key with this index, or {@link #NONE}. */
  int slotOf(long index) {
    for (Run run : runs) {
      if (index >= run.start && index < run.end) {
        long block = (index - run.start) >>> run.shift;
        return run.taken(block) == index ? slotOfBlock[run.firstBlock + (int) block] : NONE;
      }
    }
    return NONE;
  }

  /** Returns the first slot of at least this rank, or the size. */
  int firstSlotFrom(long rank) {
    int found = Arrays.binarySearch(ranks, rank);
    return found >= 0 ? found : -found - 1;
  }

  /** Returns the last slot of at most this rank, or -1. */
  int lastSlotUpTo(long rank) {
    int found = Arrays.binarySearch(ranks, rank);
    return found >= 0 ? found : -found - 2;
  }

  long index(int slot) {
    return indexes[slot];
  }

  long rank(int slot) {
    return ranks[slot];
  }
}
