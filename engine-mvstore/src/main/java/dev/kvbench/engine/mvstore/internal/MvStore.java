package dev.kvbench.engine.mvstore.internal;

import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.engine.mvstore.internal.Configuration.Option;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;

/** An open file, with a thread that does the work of MVStore's own writer between batches. */
final class MvStore implements EngineStore {
  private static final String FILE = "store.mv.db";

  private final Configuration configuration;
  private final MVStore store;
  private final Tree tree;
  private final Upkeep upkeep;
  private final ScheduledExecutorService background =
      Executors.newSingleThreadScheduledExecutor(MvStore::daemon);

  /** The file's version after the last settling, or at open. Used only between writes. */
  private long settledVersion;

  @SuppressWarnings("FutureReturnValueIgnored")
  MvStore(Path directory, Configuration configuration) {
    this.configuration = configuration;
    try {
      Recovery.ifNeeded(directory.resolve(FILE));
      store = configuration.builder().fileName(SteadyFile.nameOf(directory.resolve(FILE))).open();
      store.setRetentionTime(configuration.get(Option.RETENTION_TIME));
      store.setVersionsToKeep(Upkeep.KEPT_VERSIONS);
      tree = new Tree(store, configuration);
    } catch (MVStoreException e) {
      throw Tree.failure("open " + directory, e);
    }
    upkeep = new Upkeep(store, tree, configuration);
    settledVersion = store.getCurrentVersion();
    long delay = configuration.get(Option.AUTO_COMMIT_DELAY);
    // A failure closes the store, so the next call reports it.
    background.scheduleWithFixedDelay(
        () -> ifChanged("commit", () -> upkeep.step(fillRate())),
        delay,
        delay,
        TimeUnit.MILLISECONDS);
  }

  @Override
  public EngineSession session() {
    return new MvSession(tree);
  }

  @Override
  public void flush() {
    betweenWrites("flush", tree::commit);
  }

  @Override
  public void compact() {
    inBackground(() -> betweenWrites("compact", () -> finish(100)));
  }

  @Override
  public void settle() {
    inBackground(() -> ifChanged("settle", () -> finish(fillRate())));
  }

  @Override
  public Map<String, String> settings() {
    return configuration.settings();
  }

  @Override
  public Map<String, Long> statistics() {
    Map<String, Long> statistics = new HashMap<>();
    betweenWrites("count", () -> statistics.putAll(upkeep.statistics()));
    return statistics;
  }

  @Override
  public void close() {
    background.shutdown();
    betweenWrites(
        "close",
        () -> {
          try (store) {
            tree.commit();
          }
        });
  }

  private int fillRate() {
    return configuration.get(Option.AUTO_COMPACT_FILL_RATE);
  }

  private void finish(int fillRate) {
    upkeep.finish(fillRate);
    settledVersion = store.getCurrentVersion();
  }

  /** An interrupt of the caller would end MVStore's compaction with an error. */
  private void inBackground(Runnable work) {
    Throwable failure =
        CompletableFuture.runAsync(work, background)
            .handle((none, thrown) -> thrown == null ? null : thrown.getCause())
            .join();
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw (RuntimeException) failure;
    }
  }

  /** A store that is only read is not written to. */
  private void ifChanged(String name, Runnable work) {
    betweenWrites(
        name,
        () -> {
          if (store.hasUnsavedChanges() || store.getCurrentVersion() != settledVersion) {
            work.run();
          }
        });
  }

  private void betweenWrites(String name, Runnable work) {
    try {
      tree.betweenWrites(work);
    } catch (MVStoreException e) {
      throw Tree.failure(name, e);
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "kvbench-mvstore");
    thread.setDaemon(true);
    return thread;
  }
}
