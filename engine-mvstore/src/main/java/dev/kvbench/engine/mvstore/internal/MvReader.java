package dev.kvbench.engine.mvstore.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.Packed;
import org.jspecify.annotations.Nullable;

/** Reads a snapshot's rows, or without one the newest. */
class MvReader implements EngineReader {
  final Tree tree;
  private final Tree.@Nullable View snapshot;
  private byte[] answer = new byte[256];

  MvReader(Tree tree, Tree.@Nullable View snapshot) {
    this.tree = tree;
    this.snapshot = snapshot;
  }

  @Override
  public final boolean get(Bytes key, Bytes value) {
    Tree.View view = view();
    try {
      byte[] found = tree.get(view, key.toArray());
      if (found == null) {
        return false;
      }
      // The array is the cached page's own, and the caller may write to what it is given.
      answer = Packed.grow(answer, found.length);
      System.arraycopy(found, 0, answer, 0, found.length);
      value.wrap(answer, 0, found.length);
      return true;
    } finally {
      release(view);
    }
  }

  @Override
  public final EngineCursor cursor() {
    return new MvCursor(view(), this::release);
  }

  @Override
  public final EngineRangeCursor rangeCursor() {
    return new MvCursor(view(), this::release);
  }

  @Override
  public final void close() {
    if (snapshot != null) {
      tree.release(snapshot);
    }
  }

  private Tree.View view() {
    return snapshot != null ? snapshot : tree.view();
  }

  private void release(Tree.View view) {
    if (snapshot == null) {
      tree.release(view);
    }
  }
}
