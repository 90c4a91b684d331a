package dev.kvbench.internal.check;

import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Expectation;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.ValueReader;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.scenario.Scenario;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What each key of a sample may hold, and until when. All threads of a trial share it.
 *
 * <p>A put or delete is an <em>entry</em> from before its call starts. It is <em>replaced</em> when
 * a write returns that started after it had returned. A read may see any entry that was not
 * replaced when the read started. Replaced entries make room for new ones, and a read that is older
 * than what was forgotten gets no verdict. Merges are counted beside the entries.
 */
public final class History {
  /** The most memory that it takes, however many keys and operations there are. */
  public static final int MOST_BYTES = 6 << 20;

  /** Whether an answer is right. */
  enum Verdict {
    RIGHT,
    WRONG,
    UNKNOWN
  }

  private static final int MOST_KEYS = 1 << 14;
  private static final int LOCKS = 1024;
  private static final int ENTRIES_KEPT = 6;
  private static final long NEVER = Long.MAX_VALUE;
  private static final long ALWAYS = Long.MIN_VALUE;
  private static final long ANY_MARK = -3;
  private static final int THREAD_BITS = 16;

  // A key's header.
  private static final int ENTRIES = 0;
  private static final int FORGOTTEN_UNTIL = 1;
  private static final int MERGES_BEGUN = 2;
  private static final int MERGES_DONE = 3;
  private static final int MERGES_DONE_AT = 4;
  private static final int MERGES_EARLIER = 5;
  private static final int MERGES_EARLIER_AT = 6;
  private static final int HEADER = 7;

  // An entry. Its writer is the thread, under the merges that had begun before it.
  private static final int MARK = 0;
  private static final int DONE_AT = 1;
  private static final int REPLACED_AT = 2;
  private static final int WRITER = 3;
  private static final int ENTRY = 4;

  private final KeySample sample;
  private final int capacity;
  private final int stride;
  private final long[] cells;
  private final Object[] locks = Stream.generate(Object::new).limit(LOCKS).toArray();

  /** By slot, the last write to begin. It cannot have been replaced, so it needs no lock. */
  private final AtomicLongArray latest;

  /** Starts with what the load left. */
  public History(Generator generator) {
    Scenario scenario = generator.scenario();
    Keys keys = generator.keys();
    ValueReader values = generator.reader();
    // A thread has one entry under way and one that is done; the rest have been replaced.
    capacity = Math.max(ENTRIES_KEPT, 2 * scenario.mostThreads() + 2);
    stride = HEADER + capacity * ENTRY;
    sample =
        new KeySample(scenario, keys, Math.min(MOST_KEYS, MOST_BYTES / Long.BYTES / (stride + 4)));
    cells = new long[sample.size() * stride];
    latest = new AtomicLongArray(sample.size());
    Expectation loaded = Expectation.before(scenario, 1, generator.versions());
    for (int slot = 0; slot < sample.size(); slot++) {
      long index = sample.index(slot);
      long mark = loaded.isExact() ? values.mark(keys.id(index), 0) : ANY_MARK;
      int key = slot * stride;
      cells[key + FORGOTTEN_UNTIL] = ALWAYS;
      cells[key + MERGES_DONE_AT] = ALWAYS;
      begin(slot, 0, index < loaded.limit() ? mark : Versions.ABSENT);
      cells[key + HEADER + DONE_AT] = ALWAYS;
    }
  }

  /** Returns whether any answer or outcome of a scenario depends on the order of its writes. */
  public static boolean isNeeded(Scenario scenario) {
    if (scenario.trace() != null) {
      return false;
    }
    Versions versions = new Versions(scenario);
    return IntStream.rangeClosed(1, scenario.lastStage())
        .anyMatch(
            stage ->
                scenario.racesPuts(stage)
                    || (scenario.stage(stage).mix().reads()
                        && !Expectation.during(scenario, stage, versions).isExact()));
  }

  KeySample sample() {
    return sample;
  }

  /** Notes a put or delete before its call. Of a batch's writes to one key, the last stands. */
  void begin(int slot, int thread, long mark) {
    int key = slot * stride;
    synchronized (lock(slot)) {
      int entry = underWay(key, thread);
      entry = entry < 0 ? vacant(key) : entry;
      cells[entry + MARK] = mark;
      cells[entry + DONE_AT] = NEVER;
      cells[entry + REPLACED_AT] = NEVER;
      cells[entry + WRITER] = cells[key + MERGES_BEGUN] << THREAD_BITS | thread;
      latest.setRelease(slot, mark);
    }
  }

  /** Notes that the call of the thread's put or delete has returned. */
  void end(int slot, int thread, long startNanos, long endNanos) {
    int key = slot * stride;
    synchronized (lock(slot)) {
      int own = underWay(key, thread);
      if (own < 0) {
        return;
      }
      for (int entry = key + HEADER; entry < limit(key); entry += ENTRY) {
        boolean earlier = cells[entry + DONE_AT] <= startNanos || threadOf(entry) == thread;
        if (entry != own && earlier && cells[entry + REPLACED_AT] == NEVER) {
          cells[entry + REPLACED_AT] = endNanos;
        }
      }
      cells[own + DONE_AT] = endNanos;
    }
  }

  void beginMerge(int slot) {
    synchronized (lock(slot)) {
      cells[slot * stride + MERGES_BEGUN]++;
      latest.setRelease(slot, ANY_MARK);
    }
  }

  void endMerge(int slot, long endNanos) {
    int key = slot * stride;
    synchronized (lock(slot)) {
      if (endNanos > cells[key + MERGES_DONE_AT]) {
        cells[key + MERGES_EARLIER] = cells[key + MERGES_DONE];
        cells[key + MERGES_EARLIER_AT] = cells[key + MERGES_DONE_AT];
        cells[key + MERGES_DONE_AT] = endNanos;
      }
      cells[key + MERGES_DONE]++;
    }
  }

  /** Judges what a read found that started at this time and has returned. */
  Verdict judge(int slot, Content found, long startNanos) {
    return latest.getAcquire(slot) == found.base() && found.operands() == 0
        ? Verdict.RIGHT
        : judgeByEntries(slot, found, startNanos);
  }

  /** Returns what such a read could have found at least, for a message. */
  List<Content> possible(int slot, long startNanos) {
    int key = slot * stride;
    List<Content> possible = new ArrayList<>();
    synchronized (lock(slot)) {
      for (int entry = key + HEADER; entry < limit(key); entry += ENTRY) {
        if (cells[entry + REPLACED_AT] > startNanos) {
          long merges = mergesDone(key, startNanos) - mergesBefore(entry);
          possible.add(new Content().set(cells[entry + MARK], Math.max(0, merges)));
        }
      }
    }
    return possible;
  }

  /** Returns by id the marks that a key may have in the end, where racing puts decide that. */
  public Map<Long, List<Long>> survivors(Generator generator) {
    Keys keys = generator.keys();
    Map<Long, List<Long>> survivors = new HashMap<>();
    for (int slot = 0; slot < sample.size(); slot++) {
      List<Long> marks = possible(slot, NEVER - 1).stream().map(Content::base).toList();
      if (marks.stream().allMatch(generator.versions()::isRaced)) {
        survivors.put(keys.id(sample.index(slot)), marks);
      }
    }
    return survivors;
  }

  private Verdict judgeByEntries(int slot, Content found, long startNanos) {
    int key = slot * stride;
    synchronized (lock(slot)) {
      boolean unknown = cells[key + FORGOTTEN_UNTIL] > startNanos;
      for (int entry = key + HEADER; entry < limit(key); entry += ENTRY) {
        if (cells[entry + REPLACED_AT] <= startNanos) {
          continue;
        }
        if (matches(key, entry, found, startNanos)) {
          return knowsMergesDone(key, startNanos) ? Verdict.RIGHT : Verdict.UNKNOWN;
        }
        unknown |= cells[entry + MARK] == ANY_MARK;
      }
      return unknown ? Verdict.UNKNOWN : Verdict.WRONG;
    }
  }

  private boolean matches(int key, int entry, Content found, long startNanos) {
    long mark = cells[entry + MARK];
    long merges = mergesBefore(entry) + found.merges();
    long base = mark == Versions.ABSENT && found.merges() > 0 ? Versions.EMPTY : mark;
    return found.base() == base
        && merges >= mergesDone(key, startNanos)
        && merges <= cells[key + MERGES_BEGUN];
  }

  private boolean knowsMergesDone(int key, long nanos) {
    return cells[key + MERGES_DONE_AT] <= nanos || cells[key + MERGES_EARLIER_AT] <= nanos;
  }

  private long mergesDone(int key, long nanos) {
    if (cells[key + MERGES_DONE_AT] <= nanos) {
      return cells[key + MERGES_DONE];
    }
    return knowsMergesDone(key, nanos) ? cells[key + MERGES_EARLIER] : 0;
  }

  private int underWay(int key, int thread) {
    for (int entry = key + HEADER; entry < limit(key); entry += ENTRY) {
      if (cells[entry + DONE_AT] == NEVER && threadOf(entry) == thread) {
        return entry;
      }
    }
    return -1;
  }

  /** Returns a new entry, or the one that was replaced first. */
  private int vacant(int key) {
    int oldest = key + HEADER;
    for (int entry = oldest; entry < limit(key); entry += ENTRY) {
      oldest = cells[entry + REPLACED_AT] < cells[oldest + REPLACED_AT] ? entry : oldest;
    }
    long entries = cells[key + ENTRIES];
    if (entries < ENTRIES_KEPT || (entries < capacity && cells[oldest + REPLACED_AT] == NEVER)) {
      cells[key + ENTRIES]++;
      return limit(key) - ENTRY;
    }
    cells[key + FORGOTTEN_UNTIL] =
        Math.max(cells[key + FORGOTTEN_UNTIL], cells[oldest + REPLACED_AT]);
    return oldest;
  }

  private int limit(int key) {
    return key + HEADER + (int) cells[key + ENTRIES] * ENTRY;
  }

  private int threadOf(int entry) {
    return (int) cells[entry + WRITER] & ((1 << THREAD_BITS) - 1);
  }

  private long mergesBefore(int entry) {
    return cells[entry + WRITER] >>> THREAD_BITS;
  }

  private Object lock(int slot) {
    return locks[slot & (LOCKS - 1)];
  }
}
