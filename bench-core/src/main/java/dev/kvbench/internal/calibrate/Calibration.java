package dev.kvbench.internal.calibrate;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.NativeLoop.Work;
import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.trial.Heap;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Takes each measurement in a JVM of its own, set up like a trial's.
 *
 * @param keys in the store that is read; the length of every measurement follows from it
 * @param progress hears what is about to be measured
 */
public record Calibration(
    Path scratch, long keys, int pairs, long seed, Duration timeout, Consumer<String> progress) {
  /** Fewer would make the parts of a scan too short to time. */
  public static final long FEWEST_KEYS = 10_000;

  /** Measures the operation loop doing single puts or gets. */
  public HarnessCost harness(Work work) {
    progress.accept("null: " + Names.of(work));
    HarnessJob job = new HarnessJob(scratch.resolve("null").toString(), work, keys, seed);
    StoreSpec nothing = new StoreSpec("null", Map.of(), Set.of());
    return call("null", nothing, job.scenario(2), job, HarnessCost.class);
  }

  /** Measures a binding on every kind of work, or on none if its engine has no native loop. */
  public List<BindingCost> binding(String label, StoreSpec store) throws IOException {
    Path filled = scratch.resolve("filled");
    Path empty = scratch.resolve("empty");
    Scenario reads = Scenarios.of(Work.READ, keys, keys, 1, 1);
    List<BindingCost> costs = new ArrayList<>();
    progress.accept(label + ": load");
    FillJob fill = new FillJob(store, filled.toString(), keys, seed);
    for (Work work : call(label, store, reads, fill, Work[].class)) {
      progress.accept(label + ": " + Names.of(work));
      Path directory = work == Work.WRITE ? empty : filled;
      PairJob job = new PairJob(store, directory.toString(), work, keys, pairs, seed);
      costs.add(call(label, store, reads, job, BindingCost.class));
      StoreFiles.delete(empty);
    }
    StoreFiles.delete(filled);
    return costs;
  }

  private <R extends Serializable> R call(
      String label, StoreSpec store, Scenario heapOf, Job<R> job, Class<R> type) {
    try (ChildProcess child = Launch.start(store, Heap.options(store, heapOf))) {
      return child.call(
          job,
          type,
          timeout,
          new ChildProcess.Listener() {
            @Override
            public Path store() {
              return scratch;
            }
          });
    } catch (JobFailure e) {
      e.throwIfBadInput(label);
      throw new JobFailure(e.status(), label + ": " + e.reason());
    }
  }
}
