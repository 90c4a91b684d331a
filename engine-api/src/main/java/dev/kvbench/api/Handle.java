package dev.kvbench.api;

import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A cursor's or snapshot's hold on the engine. It is freed once, by itself or with what it came
 * from.
 */
final class Handle {
  private final String what;
  private final @Nullable Handle parent;
  private final Runnable freeing;
  private final Runnable afterClose;
  private final AtomicBoolean closed = new AtomicBoolean();

  Handle(String what, @Nullable Handle parent, Runnable freeing, Runnable afterClose) {
    this.what = what;
    this.parent = parent;
    this.freeing = freeing;
    this.afterClose = afterClose;
  }

  /** Enters the gate of its session, which keeps the handle from being freed meanwhile. */
  void enter(Gate gate) {
    // The session of a closed handle may have been lent to another thread, whose call would fail.
    checkOpen();
    gate.enter();
    if (isClosed()) {
      gate.leave();
      checkOpen();
    }
  }

  private boolean isClosed() {
    return closed.get() || (parent != null && parent.isClosed());
  }

  private void checkOpen() {
    if (closed.get()) {
      throw new IllegalStateException("the " + what + " is closed");
    }
    if (parent != null) {
      parent.checkOpen();
    }
  }

  void close(Session session) {
    if (isClosed()) {
      return;
    }
    session.gate().checkNotHeldByCaller();
    if (!closed.getAndSet(true)) {
      session.free(this);
      afterClose.run();
    }
  }

  boolean goesWith(Handle other) {
    return this == other || parent == other;
  }

  void free() {
    freeing.run();
  }
}
