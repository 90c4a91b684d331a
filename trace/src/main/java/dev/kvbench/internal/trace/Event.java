package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;

/**
 * One operation of an application. A reader fills the same one again and again, so that a trace of
 * any length is read without allocating. A field means nothing for a kind that it does not name.
 */
public final class Event {
  /** The rows of a walk where the trace does not say how far it went. */
  public static final long UNKNOWN_ROWS = -1;

  /** What was done. */
  public Kind kind = Kind.GET;

  /** When, in microseconds from the start of the trace. It never goes back. */
  public long micros;

  /** The thread, numbered from 0. */
  public int thread;

  /** The number of the {@link Space}. */
  public int space;

  /**
   * Whether the next event is part of the same call. Joined gets are a multi-get, and joined writes
   * an atomic batch. A walk is never joined, and neither is the last event.
   */
  public boolean joined;

  /**
   * The key, the start of a range delete, or the target of a walk. A walk starts at the first row
   * at or after its target, or at or before it if it goes backward. With an empty target it starts
   * at that end of its bounds.
   */
  public final Bytes key = new Bytes();

  /** The value of a put, the operand of a merge, or the size of what a get returned. */
  public final Value value = new Value();

  /** The least key that a walk may return; empty if there is none. */
  public final Bytes lower = new Bytes();

  /** The key before which a walk or a range delete ends; empty if there is none. */
  public final Bytes upper = new Bytes();

  /** Whether a walk goes from larger keys to smaller. */
  public boolean backward;

  /** The rows that a walk stood on, or {@link #UNKNOWN_ROWS}. */
  public long rows;

  /** Whether a walk asked for a further row and found none. */
  public boolean exhausted;
}
