package dev.kvbench.internal.replay;

import dev.kvbench.internal.trace.Event;

/** Loads the writes before an excerpt's first operation, and drops the reads before it. */
record Sliced(long first, Flat next) implements Flat {
  @Override
  public void load(Event write) {
    next.load(write);
  }

  @Override
  public void play(long number, Event event) {
    if (number >= first) {
      next.play(number, event);
    } else if (event.kind.writes()) {
      next.load(event);
    } else {
      next.tick();
    }
  }
}
