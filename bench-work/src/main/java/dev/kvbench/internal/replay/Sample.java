package dev.kvbench.internal.replay;

import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import java.util.ArrayList;
import java.util.List;

/** Keeps calls from all over an excerpt, few and small enough for a warm-up. */
final class Sample implements Flat {
  private static final int MOST_OPERATIONS = 20_000;
  private static final int MOST_BYTES = 2 << 20;
  private static final int MOST_IN_A_CALL = 100;
  private static final int LONGEST_VALUE = 17 << 10;

  private final Runnable progress;
  private final long stride;
  private final long mostRows;
  private final StandIns standIns = new StandIns();
  private final List<Event> rows = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();
  private long seen;
  private int inCall;
  private boolean taking;

  Sample(long operations, double rowBytes, Runnable progress) {
    this.progress = progress;
    long most = Math.max(MOST_IN_A_CALL, Math.min(MOST_OPERATIONS, (long) (MOST_BYTES / rowBytes)));
    stride = operations / most + 1;
    mostRows = most / 4;
  }

  @Override
  public void load(Event write) {
    tick();
    if (write.kind == Kind.PUT && rows.size() < mostRows) {
      rows.add(copy(write));
    }
  }

  @Override
  public void play(long number, Event event) {
    tick();
    if (inCall++ == 0) {
      taking = events.size() * stride <= seen;
    }
    seen++;
    if (taking && inCall <= MOST_IN_A_CALL) {
      Event copy = copy(event);
      copy.joined = event.joined && inCall < MOST_IN_A_CALL;
      events.add(copy);
    }
    inCall = event.joined ? inCall : 0;
  }

  @Override
  public void tick() {
    progress.run();
  }

  /** Gives the rows and the calls that were kept. */
  void replay(Flat next) {
    rows.forEach(next::load);
    for (int i = 0; i < events.size(); i++) {
      next.play(i, events.get(i));
    }
  }

  private Event copy(Event event) {
    Event copy = new Event();
    copy.kind = event.kind;
    copy.backward = event.backward;
    copy.rows = Math.min(event.rows, MOST_IN_A_CALL);
    copy.key.wrap(event.key.toArray(), 0, event.key.length());
    copy.lower.wrap(event.lower.toArray(), 0, event.lower.length());
    copy.upper.wrap(event.upper.toArray(), 0, event.upper.length());
    copy.value.sized(Math.min(event.value.size(), LONGEST_VALUE));
    if (event.kind == Kind.PUT || event.kind == Kind.MERGE) {
      standIns.fill(copy.value, copy.value);
      copy.value.wrap(copy.value.bytes().toArray(), 0, copy.value.size());
    }
    return copy;
  }
}
