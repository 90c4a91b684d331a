package dev.kvbench.internal.describe;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.result.TraceDescription;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Space;
import dev.kvbench.internal.trace.TraceListener;
import dev.kvbench.internal.trace.Value;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Describes the trace that it listens to. Its memory does not grow with the trace. */
@SuppressWarnings("EnumOrdinal") // Counts are kept in an array, without boxing.
public final class Describer implements TraceListener {
  private final long[] byKind = new long[Kind.values().length];
  private final Tally keySizes = new Tally();
  private final Tally valueSizes = new Tally();
  private final Tally batchSizes = new Tally();
  private final Tally multiGetSizes = new Tally();
  private final Tally scanLengths = new Tally();
  private final Popularity popularity = new Popularity();
  private final Timeline timeline = new Timeline();
  private final Workers workers = new Workers();
  private final Set<String> notes = new LinkedHashSet<>();
  private final Map<String, String> options = new LinkedHashMap<>();
  private int spaces;
  private long rows;
  private long rowBytes;
  private boolean lacksRows;
  private long multiGetKeys;
  private long backwardWalks;
  private long answers;
  private long hits;
  private long inCall;

  @Override
  public void space(Space space) {
    spaces++;
  }

  @Override
  public void options(String store, String text) {
    options.put(store, text.intern());
  }

  @Override
  public void row(int space, Bytes key, Value value) {
    rows++;
    rowBytes += (long) key.length() + Math.max(0, value.size());
  }

  @Override
  public void lacksRows() {
    lacksRows = true;
  }

  @Override
  public void note(String sentence) {
    notes.add(sentence);
  }

  @Override
  public void event(Event event) {
    byKind[event.kind.ordinal()]++;
    workers.add(event.thread);
    timeline.add(event.micros, event.kind.writes());
    if (event.kind == Kind.WALK) {
      scanLengths.add(event.rows);
      backwardWalks += event.backward ? 1 : 0;
    } else if (event.kind != Kind.DELETE_RANGE) {
      countKey(event);
    }
    inCall++;
    if (!event.joined) {
      endCall(event.kind);
    }
  }

  private void countKey(Event event) {
    keySizes.add(event.key.length());
    popularity.add(KeyHash.of(event.space, event.key));
    int size = event.value.size();
    if (event.kind == Kind.GET) {
      answers += size == Value.UNKNOWN ? 0 : 1;
      hits += size >= 0 ? 1 : 0;
    } else if (event.kind != Kind.DELETE) {
      valueSizes.add(size);
    }
  }

  private void endCall(Kind kind) {
    if (kind.writes()) {
      batchSizes.add(inCall);
    } else if (inCall > 1) {
      multiGetSizes.add(inCall);
      multiGetKeys += inCall;
    }
    inCall = 0;
  }

  /** Returns the description of all that it has heard. */
  public TraceDescription description() {
    Map<String, Long> mix = new LinkedHashMap<>();
    mix.put("get", count(Kind.GET) - multiGetKeys);
    mix.put("multiGet", multiGetKeys);
    mix.put("range", count(Kind.WALK) - backwardWalks);
    mix.put("reverseRange", backwardWalks);
    mix.put("put", count(Kind.PUT));
    mix.put("merge", count(Kind.MERGE));
    mix.put("delete", count(Kind.DELETE));
    mix.put("deleteRange", count(Kind.DELETE_RANGE));
    mix.values().removeIf(count -> count == 0);
    return new TraceDescription(
        mix.values().stream().mapToLong(count -> count).sum(),
        timeline.seconds(),
        workers.threads(),
        spaces,
        rows,
        rowBytes,
        lacksRows,
        mix,
        keySizes.spread(),
        valueSizes.spread(),
        batchSizes.spread(),
        multiGetSizes.spread(),
        scanLengths.spread(),
        popularity.distinct(),
        popularity.estimated(),
        answers == 0 ? null : (double) hits / (double) answers,
        popularity.skew(),
        timeline.stepSeconds(),
        timeline.reads(),
        timeline.writes(),
        List.copyOf(notes));
  }

  /** Returns the text of each store's OPTIONS file, which the description leaves out. */
  public Map<String, String> optionsByStore() {
    return Collections.unmodifiableMap(options);
  }

  /** Returns how many threads did a fair part of the work. */
  public int workers() {
    return workers.count();
  }

  private long count(Kind kind) {
    return byKind[kind.ordinal()];
  }
}
