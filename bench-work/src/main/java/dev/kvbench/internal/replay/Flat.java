package dev.kvbench.internal.replay;

import dev.kvbench.internal.trace.Event;

/** Takes operations on one set of keys, in which every write has its bytes. */
interface Flat {
  /** Takes a write that comes before the measured phase. */
  default void load(Event write) {}

  /** Takes a measured operation, with its number in the trace. */
  default void play(long number, Event event) {}

  /** Hears that other work goes on, which may take long. */
  default void tick() {}
}
