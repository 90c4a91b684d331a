package dev.kvbench.internal.replay;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Deals calls to threads by their first key, and finds what each must wait for so that every answer
 * is the same as on one thread. No thread may run two rounds ahead of another, so only the keys of
 * two rounds need remembering, and the threads stay at about the same place in the trace.
 */
final class Dealer {
  /** The operations in a round, unless a test wants more rounds. */
  static final int USUAL_ROUND = 1 << 16;

  private final int threads;
  private final int roundOperations;
  private final boolean spansKeys;
  private final Print print = new Print();
  private final List<Claims.Mark> waits = new ArrayList<>();

  /** By thread, the last operation of each other thread that it has waited for. */
  private final long[][] awaited;

  private final long[] last;
  private final long[] roundOf;
  private long[] lastOfPreviousRound;
  private long[] lastOfRoundBefore;
  private Claims claims = new Claims();
  private Claims previousClaims = new Claims();
  private long round;
  private long roundStart;
  private int thread;
  private long dependent;

  Dealer(int threads, int roundOperations, boolean spansKeys) {
    this.threads = threads;
    this.roundOperations = roundOperations;
    this.spansKeys = spansKeys;
    last = new long[threads];
    Arrays.fill(last, -1);
    awaited = Stream.generate(last::clone).limit(threads).toArray(long[][]::new);
    roundOf = new long[threads];
    lastOfPreviousRound = last.clone();
    lastOfRoundBefore = last.clone();
  }

  /** Returns the thread of a call that starts with this operation. */
  int begin(long number, Bytes key) {
    if (number - roundStart >= roundOperations) {
      round++;
      roundStart = number;
      lastOfRoundBefore = lastOfPreviousRound;
      lastOfPreviousRound = last.clone();
      previousClaims = claims;
      claims = new Claims();
    }
    thread = Math.floorMod(Rng.mix(print.of(key)), threads);
    return thread;
  }

  /** Returns what an operation of that call, on these keys, must wait for. */
  List<Claims.Mark> waits(long number, byte[] from, byte[] to, boolean writes) {
    waits.clear();
    if (roundOf[thread] != round) {
      roundOf[thread] = round;
      for (int other = 0; other < threads; other++) {
        await(new Claims.Mark(other, lastOfRoundBefore[other]));
      }
    }
    // Where every call has one key, the calls on a key share a thread.
    if (threads > 1 && spansKeys && Oracle.isBefore(from, to)) {
      int before = waits.size();
      claims.conflicts(from, to, writes, this::await);
      previousClaims.conflicts(from, to, writes, this::await);
      claims.add(from, to, writes, new Claims.Mark(thread, number));
      dependent += waits.size() > before ? 1 : 0;
    }
    last[thread] = number;
    return waits;
  }

  /** Returns how many operations wait for another thread's on the same keys. */
  long dependent() {
    return dependent;
  }

  private void await(Claims.Mark mark) {
    if (mark.thread() != thread && mark.number() > awaited[thread][mark.thread()]) {
      awaited[thread][mark.thread()] = mark.number();
      waits.removeIf(each -> each.thread() == mark.thread());
      waits.add(mark);
    }
  }
}
