package dev.kvbench.jmh;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.jmh.Forks;
import dev.kvbench.internal.jmh.Window;
import dev.kvbench.internal.origin.Origins;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.Scratch;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.store.Suitability;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.trial.Loader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * A store that holds every key, loaded and settled before a fork's first iteration and deleted
 * after its last. It lies under the folder that {@code -Dkvbench.db.path} names, or the current
 * one. To store values of your own, extend this class and override {@link #fill}.
 */
@State(Scope.Benchmark)
public class LoadedStore extends DataParameters {
  /** The engine's name. {@code -p engine=lmdb,mvstore} names others on the class path. */
  @Param({"tidesdb", "rocksdb"})
  public String engine = "";

  /** The engine's settings as KEY=VALUE, joined by semicolons. */
  @Param("")
  public String set = "";

  private record Opened(Scenario scenario, Keys keys, Scratch scratch, KvStore store) {}

  private @Nullable Opened opened;

  /** Called by JMH. */
  public LoadedStore() {}

  /** Returns the store, which all threads share. */
  public final KvStore store() {
    return opened().store();
  }

  /** Returns the number of keys. */
  public final long size() {
    return opened().scenario().data().keys();
  }

  /**
   * Returns the key with an index below {@link #size}. It takes a lock; measure with {@link Draws}.
   */
  public final synchronized byte[] key(long index) {
    Keys format = opened().keys();
    return format.key(format.id(Objects.checkIndex(index, size()))).toArray();
  }

  /** Puts a value under every {@link #key}. By default these are kvbench's generated values. */
  protected void fill(KvStore store) {
    Opened own = opened();
    Loader.load(
        store,
        Origins.of(own.scenario(), Request.USUAL_SEED, own.scratch().path()),
        progress -> {});
  }

  /** Called by JMH. */
  @Setup(Level.Trial)
  public final void openStore() throws IOException {
    // One thread loads, so that the store is the same whatever number JMH then runs.
    Scenario scenario = scenario(1);
    StoreSpec spec = Forks.store(engine, pairs(set));
    Scratch scratch = Forks.scratch();
    KvStore store = Suitability.open(spec, directory(scratch), scenario);
    opened = new Opened(scenario, Keys.of(scenario.data()), scratch, store);
    fill(store);
    store.settle();
    StoreFiles.sync(directory(scratch));
  }

  /** Called by JMH. */
  @Setup(Level.Iteration)
  public final void beginIteration() throws IOException {
    Window.begin(directory(opened().scratch()));
  }

  /** Called by JMH. */
  @TearDown(Level.Iteration)
  public final void endIteration() throws IOException {
    Window.end();
  }

  /** Called by JMH. */
  @TearDown(Level.Trial)
  public final void deleteStore() throws IOException {
    store().close();
    opened().scratch().close();
  }

  private Opened opened() {
    return requireNonNull(
        opened,
        "the store is not open yet; take it as a parameter of your @Setup method, or override fill");
  }

  private static Path directory(Scratch scratch) {
    return scratch.path().resolve("store");
  }
}
