package dev.kvbench.internal.replay;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.describe.Describer;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Slice;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Space;
import dev.kvbench.internal.trace.TraceListener;
import dev.kvbench.internal.trace.Value;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.Map;

/** Reads a trace once, to find where a slice lies and what it asks of a store. */
final class Survey implements TraceListener {
  /**
   * What is wanted of a trace.
   *
   * @param total the operations of the whole trace, if the slice needs that
   * @param mostOperations counted from the slice's start, as is {@code mostMicros}
   */
  record Wish(String path, Slice slice, long total, long mostOperations, long mostMicros) {}

  final Describer describer = new Describer();
  final Map<Operation, Double> mix = new EnumMap<>(Operation.class);
  final Map<Operation, Double> loadMix = new EnumMap<>(Map.of(Operation.PUT, 1.0));
  final IntSummaryStatistics keys = new IntSummaryStatistics();
  final IntSummaryStatistics values = new IntSummaryStatistics();
  long first = -1;
  long end;
  long loaded;
  int spaces;
  int longestBound;
  long startMicros;
  long endMicros;
  long longestGapMicros;
  long largestBatchBytes;
  boolean lacksRows;
  boolean lacksValues;
  boolean lacksAnswers;
  boolean lacksLengths;
  boolean spansKeys;
  boolean cutsBatches;

  private final Wish wish;

  /** Boxed counts would make the heap grow with the trace. */
  private final Map<Operation, long[]> counts = new EnumMap<>(Operation.class);

  private boolean hasRows;
  private boolean inCall;
  private boolean over;
  private long callBytes;

  private Survey(Wish wish) {
    this.wish = wish;
  }

  static Survey of(Wish wish) {
    Survey survey = new Survey(wish);
    Enough.read(wish.path(), survey);
    survey.counts.forEach((operation, count) -> survey.mix.put(operation, (double) count[0]));
    return survey;
  }

  @Override
  public void space(Space space) {
    if (!over) {
      spaces++;
      describer.space(space);
    }
  }

  @Override
  public void row(int space, Bytes key, Value value) {
    if (!over) {
      hasRows = true;
      loaded++;
      keys.accept(key.length());
      written(value);
      describer.row(space, key, value);
    }
  }

  @Override
  public void lacksRows() {
    if (!over) {
      lacksRows = true;
      describer.lacksRows();
    }
  }

  @Override
  public void note(String sentence) {
    describer.note(sentence);
  }

  @Override
  public void event(Event event) {
    if (!inCall && !over) {
      place(event.micros);
    }
    if (over) {
      // A recording ends with notes. An import has them first, and may be far too long to finish.
      if (lacksRows && !hasRows) {
        throw new Enough();
      }
      return;
    }
    measure(event);
    Operation operation = Cutter.operation(event, inCall);
    if (first >= 0) {
      count(event, operation);
    } else if (event.kind.writes()) {
      loaded++;
      loadMix.put(operation, 1.0);
    }
    inCall = event.joined;
    end++;
  }

  private void place(long micros) {
    if (first < 0 && wish.slice().from().isReached(end, micros, wish.total())) {
      first = end;
      startMicros = micros;
      endMicros = micros;
    }
    over =
        wish.slice().to().isReached(end, micros, wish.total())
            || (first >= 0
                && (end - first >= wish.mostOperations()
                    || micros - startMicros >= wish.mostMicros()));
  }

  private void measure(Event event) {
    if (event.kind == Kind.WALK || event.kind == Kind.DELETE_RANGE) {
      int lower = event.kind == Kind.WALK ? event.lower.length() : 0;
      longestBound =
          Math.max(
              Math.max(longestBound, event.key.length()), Math.max(lower, event.upper.length()));
      return;
    }
    keys.accept(event.key.length());
    if (event.kind == Kind.PUT || event.kind == Kind.MERGE) {
      written(event.value);
    } else if (event.kind == Kind.GET && lacksRows) {
      lacksAnswers |= event.value.size() == Value.UNKNOWN;
      if (event.value.size() >= 0) {
        values.accept(event.value.size());
      }
    }
  }

  private void written(Value value) {
    values.accept(Math.max(0, value.size()));
    lacksValues |= !value.hasBytes();
  }

  private void count(Event event, Operation operation) {
    describer.event(event);
    counts.computeIfAbsent(operation, unused -> new long[1])[0]++;
    longestGapMicros = Math.max(longestGapMicros, event.micros - endMicros);
    endMicros = event.micros;
    boolean several = inCall || event.joined;
    spansKeys |= several || operation.isRanged();
    cutsBatches |= several && event.kind == Kind.DELETE_RANGE;
    lacksLengths |= event.kind == Kind.WALK && event.rows == Event.UNKNOWN_ROWS;
    if (several && event.kind.writes()) {
      int value =
          event.kind == Kind.PUT || event.kind == Kind.MERGE ? Math.max(0, event.value.size()) : 0;
      callBytes = (inCall ? callBytes : 0) + 1 + event.key.length() + value;
      largestBatchBytes = Math.max(largestBatchBytes, callBytes);
    }
  }
}
