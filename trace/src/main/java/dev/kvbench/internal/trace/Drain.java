package dev.kvbench.internal.trace;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Moves a spool's blocks to the file, within its size. One thread at a time drains. */
final class Drain {
  /** Kept free for the record of why the recording stopped. */
  private static final int ENDING_BYTES = 2 << 10;

  private final Spool spool;
  private final OutputStream out;
  private final BlockWriter blocks;
  private final long mostBytes;
  private final @Nullable SizesOnly sizesOnly;
  private final Records extra = new Records(256);
  private final Map<String, AtomicLong> notUnderstood = new ConcurrentHashMap<>();
  private boolean full;
  private boolean marked;

  Drain(Spool spool, OutputStream out, RecordOptions options) throws IOException {
    this.spool = spool;
    this.out = out;
    this.blocks = new BlockWriter(out);
    this.mostBytes = options.sizeBytes();
    this.sizesOnly = options.sizesOnly() ? new SizesOnly() : null;
  }

  /** Counts a call. Any thread may, at any time. */
  void countNotUnderstood(String call) {
    notUnderstood.computeIfAbsent(call, unused -> new AtomicLong()).incrementAndGet();
  }

  /** Returns whether a block did not fit. No later one is written. */
  boolean full() {
    return full;
  }

  /** Writes the spool's ended blocks. */
  void blocks() throws IOException {
    for (int left = spool.blocks(); left > 0; left--) {
      Records block = spool.oldest();
      write(sizesOnly == null ? block : sizesOnly.of(block));
      spool.release();
    }
  }

  /** Writes all that waits. */
  void all() throws IOException {
    spool.seal();
    blocks();
    extra.clear();
    notUnderstood.forEach(
        (call, counter) -> {
          long count = counter.getAndSet(0);
          if (count > 0) {
            extra.tag(Layout.NOT_UNDERSTOOD).text(call).varint(count);
          }
        });
    if (extra.length() > 0) {
      write(extra);
    }
  }

  /** Marks the trace as whole up to here. More may follow. */
  void mark() throws IOException {
    if (!marked) {
      extra.clear();
      write(extra.tag(Layout.END));
      marked = true;
    }
  }

  /** Ends the trace with a sentence, if there is one. */
  void end(String sentence) throws IOException {
    extra.clear();
    if (!sentence.isEmpty()) {
      extra.note(sentence);
    }
    blocks.write(extra.tag(Layout.END), mostBytes);
  }

  /** Closes the file, and frees the blocks that were not written. */
  void close() throws IOException {
    while (spool.blocks() > 0) {
      spool.release();
    }
    out.close();
  }

  private void write(Records records) throws IOException {
    full = full || !blocks.write(records, mostBytes - ENDING_BYTES);
    marked = false;
  }
}
