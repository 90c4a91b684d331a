package dev.kvbench.internal.formats;

import dev.kvbench.internal.trace.BadTrace;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Limits;
import dev.kvbench.internal.trace.Space;
import dev.kvbench.internal.trace.TraceListener;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What the readers of other programs' formats have in common. It numbers spaces and threads, counts
 * time from the first operation, and holds each operation back until the next shows whether the two
 * are one call.
 */
final class Import {
  static final String NO_TIMES = "The file has no times, so it has no pace and no rate.";

  private final TraceListener listener;
  private final Map<String, Integer> spaces = new HashMap<>();
  private final Map<String, Integer> threads = new HashMap<>();
  private final Set<String> notes = new HashSet<>();
  private Event next = new Event();
  private Event held = new Event();
  private boolean holds;
  private long operations;
  private long startMicros;
  private long lastMicros;
  private long outOfOrder;

  Import(TraceListener listener) {
    this.listener = listener;
    listener.lacksRows();
  }

  /** Says what is assumed, once. */
  void note(String sentence) {
    if (notes.add(sentence)) {
      listener.note(sentence);
    }
  }

  /** Returns the event to fill for {@link #add}. Its bytes must last until the call has ended. */
  Event next(Kind kind) {
    next.kind = kind;
    next.thread = 0;
    return next;
  }

  /** Adds the event, as part of the call before it or as a new call at a time of any origin. */
  void add(String family, long micros, boolean sameCall) {
    if (operations == 0) {
      startMicros = micros;
    }
    if (micros < 0 || micros - startMicros > Limits.MICROS) {
      throw new BadTrace("the time is not within 100 years of the first");
    }
    if (holds && sameCall) {
      if (next.kind.writes()
          ? !held.kind.writes()
          : next.kind != Kind.GET || held.kind != Kind.GET) {
        throw new BadTrace("a batch must be all writes or all gets");
      }
      next.thread = held.thread;
      held.joined = true;
      listener.event(held);
    } else {
      endCall();
      outOfOrder += micros - startMicros < lastMicros ? 1 : 0;
      lastMicros = Math.max(lastMicros, micros - startMicros);
    }
    next.micros = lastMicros;
    next.space = space(family);
    Event free = held;
    held = next;
    next = free;
    holds = true;
    operations++;
  }

  void endCall() {
    if (holds) {
      holds = false;
      held.joined = false;
      listener.event(held);
    }
  }

  int thread(String name) {
    // A name is not kept whole, so that long ones cannot fill the memory.
    String known = name.length() > 64 ? name.length() + ":" + name.hashCode() : name;
    return threads.size() < Limits.THREADS
        ? threads.computeIfAbsent(known, unused -> threads.size())
        : threads.getOrDefault(known, Math.floorMod(name.hashCode(), Limits.THREADS));
  }

  void finish() {
    endCall();
    if (outOfOrder > 0) {
      note(
          "Time goes back at "
              + outOfOrder
              + " of the calls. They stay in the file's order, with the latest time before them.");
    }
  }

  private int space(String family) {
    Integer known = spaces.get(family);
    if (known != null) {
      return known;
    }
    int number = Limits.check("the number of families", spaces.size() + 1L, Limits.SPACES) - 1;
    Limits.check("the length of a family's name", family.length(), 1024);
    spaces.put(family, number);
    listener.space(new Space(number, "", family));
    return number;
  }
}
