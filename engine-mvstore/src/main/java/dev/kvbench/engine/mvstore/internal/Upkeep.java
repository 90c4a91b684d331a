package dev.kvbench.engine.mvstore.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;

/**
 * Wins back the room of dead pages: rewrites the live pages of sparse chunks, and moves chunks into
 * the gaps of the file. Each method runs {@linkplain Tree#betweenWrites between writes}.
 */
final class Upkeep {
  /**
   * The file's header names a chunk of up to 20 commits ago, and recovery follows a chain from
   * there. If a chunk of that chain were overwritten, a kill could lose acknowledged commits.
   */
  static final int KEPT_VERSIONS = 24;

  /**
   * The live bytes of one step in the background, which are on the heap until they are committed.
   */
  private static final int LEAST_STEP_BYTES = 16 << 20;

  private final MVStore store;
  private final RandomAccessStore file;
  private final Tree tree;
  private final int stepBytes;
  private long compactions;
  private long compactionBytes;

  Upkeep(MVStore store, Tree tree, Configuration configuration) {
    this.store = store;
    this.tree = tree;
    file = (RandomAccessStore) store.getFileStore();
    // A chunk with more live bytes than a step would never be chosen.
    stepBytes = Math.max(LEAST_STEP_BYTES, configuration.bufferBytes());
  }

  /** Commits, and takes one step if less than {@code fillRate} percent of the file is in use. */
  void step(int fillRate) {
    tree.commit();
    if (file.getChunksFillRate() < fillRate) {
      counted(() -> rewrite(fillRate, LEAST_STEP_BYTES));
    }
  }

  /** Commits, and works until {@code fillRate} percent is in use or nothing more is won. */
  void finish(int fillRate) {
    tree.commit();
    age();
    for (long steps = file.size() / stepBytes + 1;
        steps > 0 && counted(() -> rewrite(fillRate, stepBytes));
        steps--) {
      age();
    }
    boolean shrinking = true;
    while (shrinking && file.getFillRate() < fillRate) {
      shrinking = counted(this::closeGaps);
    }
    store.sync();
  }

  Map<String, Long> statistics() {
    long fileBytes = file.size();
    return Map.of(
        "fileBytes",
        fileBytes,
        "liveBytes",
        fileBytes * file.getFillRate() * file.getChunksFillRate() / 10_000,
        "fileWrites",
        file.getWriteCount(),
        "fileReads",
        file.getReadCount(),
        "fileReadBytes",
        file.getReadBytes(),
        "flushBytes",
        writtenBytes() - compactionBytes,
        "compactions",
        compactions,
        "compactionWriteBytes",
        compactionBytes,
        "cacheHitPercent",
        (long) file.getCacheHitRatio());
  }

  private boolean rewrite(int fillRate, int bytes) {
    boolean rewritten = store.compact(fillRate, bytes);
    tree.commit();
    return rewritten;
  }

  private boolean closeGaps() {
    long before = file.size();
    file.compactMoveChunks(100, before, store);
    return file.size() < before;
  }

  /** MVStore frees a dead chunk only once enough commits have followed its death. */
  private void age() {
    for (int commit = 0; commit < KEPT_VERSIONS + 2; commit++) {
      store.setStoreVersion(store.getStoreVersion());
      tree.commit();
    }
  }

  private boolean counted(BooleanSupplier work) {
    long before = writtenBytes();
    boolean done = work.getAsBoolean();
    compactions += done ? 1 : 0;
    compactionBytes += writtenBytes() - before;
    return done;
  }

  private long writtenBytes() {
    Map<String, String> info = new HashMap<>();
    file.populateInfo(info::put);
    return Long.parseLong(info.getOrDefault("info.FILE_WRITE_BYTES", "0"));
  }
}
