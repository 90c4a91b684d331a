package dev.kvbench.internal.trial;

import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.scenario.Excerpt;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Runs trials one after another, each in a fresh JVM on a fresh directory. */
public final class TrialRunner implements AutoCloseable {
  /** The last attempt stands, so that a machine that is suspended all the time gets through. */
  private static final int MOST_ATTEMPTS = 3;

  /** A JVM and a library need time to start, however short the limit for a trial is. */
  private static final Duration LEAST_PROBE_TIMEOUT = Duration.ofSeconds(30);

  /** Keeps a failed trial's output. */
  public interface Logs {
    /** Stores the text and returns its name in the results. */
    String keep(Assignment assignment, String text) throws IOException;
  }

  private final Path folder;
  private final Duration timeout;
  private final Logs logs;
  private final Helpers helpers = new Helpers();
  private final Map<StoreSpec, Optional<EngineFacts>> probed = new HashMap<>();
  private @Nullable ChildProcess active;

  /** Makes a runner that works in a folder of its own under {@code scratch}. */
  public TrialRunner(Path scratch, Duration timeout, Logs logs) {
    this.folder = scratch.toAbsolutePath().resolve("trial");
    this.timeout = timeout;
    this.logs = logs;
  }

  /**
   * Opens an empty store. An engine that merely fails gives nothing here; its trials will say why.
   *
   * @throws IllegalArgumentException if it refuses a setting
   */
  public Optional<EngineFacts> probe(String label, StoreSpec spec) throws IOException {
    Optional<EngineFacts> facts = probed.get(spec);
    if (facts == null) {
      try {
        Duration patience = Collections.max(List.of(timeout, LEAST_PROBE_TIMEOUT));
        facts =
            Optional.of(
                helpers
                    .of(label, spec)
                    .call(
                        new ProbeJob(spec, folder.toString()),
                        EngineFacts.class,
                        patience,
                        new ChildProcess.Listener() {}));
      } catch (JobFailure e) {
        e.throwIfBadInput(label);
        facts = Optional.empty();
      } finally {
        StoreFiles.delete(folder);
      }
      probed.put(spec, facts);
    }
    return facts;
  }

  /** Runs a trial. Whatever the engine does, the result is a trial that says so. */
  public Trial run(Assignment assignment, Activity activity) throws IOException {
    active = null;
    try {
      for (int attempt = 1; ; attempt++) {
        try {
          return attempt(assignment, attempt < MOST_ATTEMPTS, activity);
        } catch (Suspended e) {
          activity.notice(e.getMessage() + ", so it is repeated");
          StoreFiles.delete(folder);
        }
      }
    } catch (JobFailure e) {
      if (Thread.interrupted()) {
        throw new Stopped();
      }
      List<Path> folders = new ArrayList<>(StoreFiles.folders(folder.resolve(Setup.STORE)));
      folders.add(folder.getParent());
      String message = e.status().isFailure() ? Shortages.explain(e.reason(), folders) : e.reason();
      // The log may need the room that the store took.
      StoreFiles.delete(folder);
      String log =
          e.status().isFailure()
              ? logs.keep(assignment, message + "\n\n" + (active == null ? "" : active.log()))
              : null;
      return assignment.failed(
          e.status(),
          message,
          log,
          probed.getOrDefault(assignment.store(), Optional.empty()).orElse(null));
    } finally {
      StoreFiles.delete(folder);
    }
  }

  @Override
  public void close() {
    helpers.close();
  }

  private Trial attempt(Assignment assignment, boolean mayRepeat, Activity activity) {
    Scenario scenario = assignment.planned().scenario();
    Setup setup =
        new Setup(
            assignment.store(),
            scenario,
            assignment.seed(),
            folder.toString(),
            folder.resolveSibling("shared").toString());
    if (!setup.origin().isPrepared()) {
      activity.report("preparing", 0);
      help(assignment, new PrepareJob(setup), Boolean.class, (nanos, steps) -> {});
    }
    Phase load = scenario.load();
    if (load != null) {
      Pace pace = new Pace("the load", timeout, activity::notice);
      help(
          assignment,
          new LoadJob(setup),
          Boolean.class,
          (nanos, loaded) -> {
            double share = (double) loaded / (double) load.extent().operations();
            activity.report("loading", share);
            pace.progress(nanos, loaded, share);
          });
    }
    helpers.endLargeOnes();
    activity.report("warming up", 0);
    Figures figures;
    Launch launch = Launch.of(setup.store(), Heap.options(setup.store(), scenario));
    Duration patience = timeout.plus(longestPause(scenario));
    try (ChildProcess measured = launch.start()) {
      active = measured;
      Observer observer =
          new Observer(
              measured.pid(), setup, new Observer.Terms(launch, patience, mayRepeat), activity);
      figures =
          new Figures(
              scenario,
              measured.call(new MeasureJob(setup), Measurement.class, patience, observer),
              observer);
    }
    List<String> warnings = new ArrayList<>(figures.observer().warnings());
    warnings.addAll(launch.collect());
    if (!figures.measurement().engine().keepsData() || figures.measurement().data() != null) {
      return assignment.succeeded(figures, null, figures.measurement().data(), warnings);
    }
    Long databaseBytes = StoreFiles.allocatedBytes(setup.directory());
    activity.report("checking", 0);

    return assignment.succeeded(
        figures,
        databaseBytes,
        help(
            assignment,
            new CheckJob(setup, figures.measurement().audit()),
            StoredData.class,
            (nanos, steps) -> {}),
        warnings);
  }

  private <R extends Serializable> R help(
      Assignment assignment, Job<R> job, Class<R> type, BiConsumer<Long, Long> onProgress) {
    ChildProcess helper = helpers.of(assignment.contender().label(), assignment.store());
    active = helper;
    return helper.call(
        job,
        type,
        timeout,
        new ChildProcess.Listener() {
          @Override
          public void progress(long nanos, long completed) {
            onProgress.accept(nanos, completed);
          }

          @Override
          public Path store() {
            return folder.resolve(Setup.STORE);
          }
        });
  }

  /** A paced phase completes nothing while its threads collect their batches. */
  private static Duration longestPause(Scenario scenario) {
    Excerpt trace = scenario.trace();
    if (trace != null) {
      return trace.longestGap();
    }
    return Duration.ofSeconds(
        scenario.phases().stream()
            .filter(phase -> phase.extent().rate() > 0)
            .mapToLong(
                phase ->
                    (long) ((double) phase.threads() * phase.batchSize() / phase.extent().rate()))
            .max()
            .orElse(0));
  }
}
