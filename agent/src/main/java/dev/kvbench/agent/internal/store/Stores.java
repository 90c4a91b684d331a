package dev.kvbench.agent.internal.store;

import dev.kvbench.internal.trace.Recorder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The stores that this JVM has opened. The trace begins with the first, so a JVM that opens none
 * leaves no file.
 */
public final class Stores {
  private static final int MOST_WATCHED = 64;
  private static final int MOST_WRITES_BETWEEN_LOOKS = 1 << 17;

  private final String options;
  private final Map<Path, Store> byFolder = new HashMap<>();
  private final Deque<Store> watched = new ArrayDeque<>();
  private volatile @Nullable Recorder recorder;
  private volatile boolean failed;
  private volatile boolean watching;
  private int writesBetweenLooks;

  /** Threads race for it, which only moves the next look a little. */
  private int writesUntilLook;

  /** Takes the text of the recording's options. */
  public Stores(String options) {
    this.options = options;
  }

  /** Returns whether calls are still wanted. */
  public boolean wanted() {
    Recorder started = recorder;
    return started == null ? !failed : started.active();
  }

  /** Stops the recording, since a call could not be recorded. */
  public void fail(Throwable cause) {
    Recorder started = recorder;
    if (started != null) {
      started.fail(cause);
    } else if (!failed) {
      failed = true;
      System.err.println("kvbench: not recording: " + cause);
    }
  }

  /** Counts a call by its name. */
  public void notUnderstood(String call) {
    Recorder started = recorder;
    if (started != null) {
      started.unknown(call);
    }
  }

  /** Returns the store that was just opened, or null if the trace cannot be written. */
  public synchronized @Nullable Store opened(Path folder, long sequence) {
    Recorder started = recorder == null ? start() : recorder;
    if (started == null) {
      return null;
    }
    Store store = byFolder.computeIfAbsent(folder, unused -> new Store(started, folder));
    watched.remove(store);
    store.opened(sequence);
    return store;
  }

  /** Watches a closed store's folder: Kafka Streams and Flink delete it without telling RocksDB. */
  public synchronized void closed(Store store, long sequence) {
    if (store.closed(sequence)) {
      if (watched.size() == MOST_WATCHED) {
        watched.removeFirst();
      }
      watched.addLast(store);
      writesBetweenLooks = 1;
      writesUntilLook = 1;
      watching = true;
    }
  }

  /** Deletes the rows of a store that was destroyed. */
  public synchronized void destroyed(Path folder) {
    Store store = byFolder.get(folder);
    if (store != null) {
      store.clear();
    }
  }

  /** Looks for the folders of closed stores, ever more seldom after the last close. */
  public void beforeWrite() {
    if (watching && --writesUntilLook <= 0) {
      look();
    }
  }

  private synchronized void look() {
    watched.removeIf(Store::clearIfGone);
    writesBetweenLooks = Math.min(2 * writesBetweenLooks, MOST_WRITES_BETWEEN_LOOKS);
    writesUntilLook = writesBetweenLooks;
    watching = !watched.isEmpty();
  }

  private @Nullable Recorder start() {
    recorder = Recorder.shared(options);
    failed = recorder == null;
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(this::endWalks, "kvbench-agent-exit"));
    } catch (IllegalStateException alreadyExiting) {
      // Only walks that the application never ends are lost.
    }
    return recorder;
  }

  private synchronized void endWalks() {
    byFolder.values().forEach(Store::endWalks);
  }
}
