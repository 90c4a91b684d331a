package dev.kvbench.internal.fit;

import com.carrotsearch.hppc.IntLongHashMap;
import dev.kvbench.api.Bytes;
import dev.kvbench.internal.describe.KeyHash;
import dev.kvbench.internal.describe.Workers;
import dev.kvbench.internal.fit.Counts.Count;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.TraceListener;
import dev.kvbench.internal.trace.Value;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers what a suite needs to know of a trace, in one pass and in bounded memory. */
public final class Traits implements TraceListener {
  /** Each looks at all followed keys. */
  private static final int MOST_RANGES_MEASURED = 200;

  /** Shorter keys leave no room for the suite to grow. */
  private static final int SHORTEST_KEY = 4;

  /** Of a walk whose length the trace lacks, as in a replay. */
  private static final long ASSUMED_ROWS =
      Math.round(Values.NONE.sizes(Parameter.RANGE_SIZE).mean());

  private static final long NO_KEY = -1;

  final Stretches stretches = new Stretches();
  final Workers workers = new Workers();
  final FollowedKeys followed = new FollowedKeys();
  final SizeBands keySizes = new SizeBands(SHORTEST_KEY, 1 << 20);
  final SizeBands valueSizes = new SizeBands(0, 1 << 30);
  final SizeBands scanLengths = new SizeBands(1, 1_000_000_000);
  final SizeBands deletedRows = new SizeBands(1, 1_000_000_000);
  final Compressibility compressibility = new Compressibility();

  private final IntLongHashMap justFoundByThread = new IntLongHashMap();
  private final Map<Integer, FollowedKeys.Key> lastInsertBySpace = new HashMap<>();
  private final Map<Integer, FollowedKeys.Key> lastUseBySpace = new HashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private Counts counts = new Counts();
  private double rows;
  private boolean lacksRows;
  private boolean inCall;
  private long now;
  private long rangeDeletes;

  /** Returns the rows at the start: those that the trace holds, and those that its reads imply. */
  double rows() {
    return rows;
  }

  /** Returns the trace's notes. They may name stores, so the suite leaves them out. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  @Override
  public void note(String sentence) {
    notes.add(sentence);
  }

  @Override
  public void lacksRows() {
    lacksRows = true;
  }

  @Override
  public void row(int space, Bytes key, Value value) {
    rows++;
    addSizes(key, value);
    long hash = KeyHash.of(space, key);
    if (followed.follows(hash)) {
      followed.add(hash, space, key);
    }
  }

  @Override
  public void event(Event event) {
    now++;
    workers.add(event.thread);
    counts = stretches.next();
    long hash = KeyHash.of(event.space, event.key);
    boolean alone = !inCall && !event.joined;
    long justFound = justFoundByThread.getOrDefault(event.thread, NO_KEY);
    justFoundByThread.put(event.thread, NO_KEY);
    switch (event.kind) {
      case GET -> get(event, hash, alone);
      case PUT, MERGE -> write(event, hash, alone && event.kind == Kind.PUT && justFound == hash);
      case DELETE -> delete(event, hash);
      case DELETE_RANGE -> deleteRange(event);
      case WALK -> walk(event, hash);
    }
    inCall = event.joined;
    if (!inCall && event.kind.writes()) {
      counts.add(Count.WRITE_CALLS, 1);
    } else if (!inCall && !alone) {
      counts.add(Count.MULTI_GET_CALLS, 1);
    }
  }

  private void get(Event event, long hash, boolean alone) {
    int size = event.value.size();
    Count missed = alone ? Count.MISSED_GETS : Count.MISSED_MULTI_GETS;
    counts.add(alone ? Count.GETS : Count.MULTI_GETS, 1);
    // A cache's answers also tell of evictions, which a store does not make.
    boolean answered = !lacksRows && size != Value.UNKNOWN;
    counts.add(missed, answered && size == Value.ABSENT ? 1 : 0);
    if (alone && size != Value.ABSENT) {
      justFoundByThread.put(event.thread, hash);
    }
    if (!followed.follows(hash)) {
      return;
    }
    FollowedKeys.Key key = followed.find(hash);
    if (key == null && lacksRows && size != Value.ABSENT) {
      rows += followed.weight();
      keySizes.add(event.key.length(), followed.weight());
      valueSizes.add(size, followed.weight());
      key = followed.add(hash, event.space, event.key);
    }
    if (key != null && key.present && !(answered && size == Value.ABSENT)) {
      use(key);
    } else if (!answered) {
      counts.add(missed, followed.weight());
    }
  }

  private void write(Event event, long hash, boolean update) {
    counts.add(event.kind == Kind.PUT ? Count.PUTS : Count.MERGES, 1);
    counts.add(Count.UPDATES, update ? 1 : 0);
    addSizes(event.key, event.value);
    if (!followed.follows(hash)) {
      return;
    }
    FollowedKeys.Key key = followed.find(hash);
    if (key == null) {
      key = followed.add(hash, event.space, event.key);
      key.born = now;
      key.touched = now;
      boolean ascending = key.follows(lastInsertBySpace.put(event.space, key));
      counts.add(event.kind == Kind.PUT ? Count.INSERTS : Count.FIRST_MERGES, followed.weight());
      counts.add(
          Count.ASCENDING_INSERTS, ascending && event.kind == Kind.PUT ? followed.weight() : 0);
    } else if (!update) {
      use(key);
    }
    key.present = true;
  }

  private void delete(Event event, long hash) {
    counts.add(Count.DELETES, 1);
    FollowedKeys.Key key = followed.follows(hash) ? followed.find(hash) : null;
    if (key != null) {
      use(key);
      key.present = false;
    } else if (followed.follows(hash)) {
      counts.addGap(Long.MAX_VALUE, followed.weight());
      keySizes.add(event.key.length(), 1);
    }
  }

  private void deleteRange(Event event) {
    counts.add(Count.RANGE_DELETES, 1);
    if (++rangeDeletes <= MOST_RANGES_MEASURED) {
      deletedRows.add(followed.delete(event.space, event.key, event.upper), 1);
    }
  }

  private void walk(Event event, long hash) {
    long length = event.rows == Event.UNKNOWN_ROWS ? ASSUMED_ROWS : event.rows;
    if (length <= 1 && !event.backward) {
      counts.add(Count.SEEKS, 1);
    } else {
      counts.add(event.backward ? Count.REVERSE_RANGES : Count.RANGES, 1);
      scanLengths.add(length, 1);
    }
    FollowedKeys.Key key = followed.follows(hash) ? followed.find(hash) : null;
    if (key != null) {
      counts.add(Count.WALKS_FROM_KEYS, followed.weight());
      use(key);
    }
  }

  private void use(FollowedKeys.Key key) {
    double weight = followed.weight();
    counts.add(Count.SAMPLED_USES, weight);
    counts.add(Count.YOUNG_USES, key.born > now / 2 ? weight : 0);
    counts.add(Count.ASCENDING_USES, key.follows(lastUseBySpace.put(key.space, key)) ? weight : 0);
    counts.addGap(key.touched == 0 ? Long.MAX_VALUE : now - key.touched, weight);
    key.touched = now;
    key.uses++;
  }

  private void addSizes(Bytes key, Value value) {
    keySizes.add(key.length(), 1);
    valueSizes.add(value.size(), 1);
    compressibility.add(value);
  }
}
