package dev.kvbench.agent.internal.store;

import dev.kvbench.api.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Follows one iterator. A walk lasts from a seek to the next seek, turn or close, and enters the
 * trace when it ends, since only then is its length known.
 */
public final class Walk {
  private final Store store;
  private final int space;
  private final Bytes lower;
  private final Bytes upper;
  private Bytes target = new Bytes();
  private boolean backward;
  private long rows;
  private boolean exhausted;
  private boolean interrupted;

  /** Null between walks. */
  private @Nullable Thread walker;

  /** Takes the iterator's bounds, which are empty where it has none. */
  public Walk(Store store, int space, Bytes lower, Bytes upper) {
    this.store = store;
    this.space = space;
    this.lower = lower;
    this.upper = upper;
  }

  /** Starts a walk at a target, which it keeps, with a step that found a row or none. */
  public void seek(Bytes newTarget, boolean newBackward, boolean found) {
    end();
    target = newTarget;
    backward = newBackward;
    rows = 0;
    interrupted = false;
    walker = Thread.currentThread();
    store.walks.add(this);
    step(found);
  }

  /** Returns whether a step in that direction belongs to a walk that is under way. */
  public boolean goes(boolean stepBackward) {
    return walker != null && backward == stepBackward;
  }

  /** Counts a step. */
  public void step(boolean found) {
    exhausted = !found;
    if (found) {
      rows++;
    } else {
      end();
    }
  }

  /** Starts a walk at the row that a step reached after a turn or a write. */
  public void resume(Bytes key, boolean newBackward) {
    if (interrupted) {
      store.recorder().note(Caveats.SPLIT);
    }
    seek(key, newBackward, true);
  }

  /** Enters the walk that is under way. Of the threads that may try at once, one does. */
  public void end() {
    if (walker != null && store.walks.remove(this)) {
      walker = null;
      store.recorder().call().walk(space, target, lower, upper, backward, rows, exhausted).commit();
    }
  }

  void interrupt(int written) {
    if (Thread.currentThread().equals(walker) && (written == space || written == Store.ANY_SPACE)) {
      interrupted = true;
      end();
    }
  }
}
