package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.internal.NativeLoop;

/** A session that has the glue, and so the native loop. */
final class GluedSession extends LmdbSession implements NativeLoop {
  private final GluedTree glued;

  GluedSession(GluedTree tree, VirtualWriters virtual) {
    super(tree, virtual);
    glued = tree;
  }

  @Override
  public boolean offers(Work work) {
    return true;
  }

  @Override
  public boolean runNatively(Work work, long first, long count, long keys) {
    return glued.loop(work, first, count, keys);
  }
}
