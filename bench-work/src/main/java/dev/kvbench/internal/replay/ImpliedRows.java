package dev.kvbench.internal.replay;

import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Value;
import java.io.IOException;
import java.nio.file.Path;

/** Loads each key whose first operation is a get that found it, or that may have. */
final class ImpliedRows implements Flat, AutoCloseable {
  private final Oracle touched;
  private final int assumedBytes;
  private final Flat next;
  private final StandIns standIns = new StandIns();
  private final Event put = new Event();

  ImpliedRows(Path file, int assumedBytes, Flat next) {
    this.touched = new Oracle(file);
    this.assumedBytes = assumedBytes;
    this.next = next;
    put.kind = Kind.PUT;
  }

  @Override
  public void load(Event write) {
    isFirst(write);
  }

  @Override
  public void play(long number, Event event) {
    if (isFirst(event) && event.kind == Kind.GET && event.value.size() != Value.ABSENT) {
      put.key.wrap(event.key.array(), event.key.offset(), event.key.length());
      put.value.sized(event.value.size() == Value.UNKNOWN ? assumedBytes : event.value.size());
      standIns.fill(put.value, put.value);
      next.load(put);
    }
  }

  @Override
  public void close() throws IOException {
    touched.close();
  }

  private boolean isFirst(Event event) {
    next.tick();
    if (event.kind == Kind.WALK || event.kind == Kind.DELETE_RANGE) {
      return false;
    }
    byte[] key = event.key.toArray();
    return touched.get(key) == Print.ABSENT && touched.put(key, 0);
  }
}
