package dev.kvbench.internal.trial;

import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.launch.Surrounding;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.scenario.Excerpt;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreFiles;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One go at a trial: load, measure and check. It runs on a thread of its own. */
final class Attempt implements Callable<Trial> {
  private static final String REUSED =
      "every repeat did the same operations on a copy of one load, so the interval leaves out the variation between loads";

  /**
   * What the attempts of a round have in common.
   *
   * @param keepsLoad whether a later trial can use a copy of the load
   * @param mayRepeat whether a suspension spoils the round, or is only warned of
   */
  record Terms(
      Helpers helpers,
      Confinement memory,
      Loads loads,
      MeasuredJvms jvms,
      TrialRunner.Logs logs,
      List<Surrounding> more,
      Duration timeout,
      boolean keepsLoad,
      Slicing slicing,
      boolean mayRepeat) {}

  private final Assignment assignment;
  private final Setup setup;
  private final Terms terms;
  private final Floor.Seat seat;
  private final Activity activity;
  private final List<String> loadWarnings = new ArrayList<>();
  private @Nullable ChildProcess active;
  private long sharedNanos;

  Attempt(Assignment assignment, Setup setup, Terms terms, Floor.Seat seat, Activity activity) {
    this.assignment = assignment;
    this.setup = setup;
    this.terms = terms;
    this.seat = seat;
    this.activity = activity;
  }

  /** Whatever the engine does, the result is a trial that says so. */
  @Override
  public Trial call() throws IOException {
    try {
      seat.begin();
      terms.memory().begin(assignment.planned());
      prepare();
      if (setup.scenario().load() != null) {
        load();
      }
      terms.helpers().endIfLarge(assignment.contender().label());
      return measureAndCheck();
    } catch (JobFailure e) {
      if (Thread.interrupted()) {
        throw new Stopped();
      }
      return failed(e);
    } finally {
      try {
        StoreFiles.delete(Path.of(setup.folder()));
      } finally {
        seat.leave();
      }
    }
  }

  /** Returns how long it took for a load or a JVM that other scenarios of its repeat can use. */
  Duration sharedTime() {
    return Duration.ofNanos(sharedNanos);
  }

  private void prepare() {
    // The first to come prepares for all.
    synchronized (terms) {
      if (!setup.origin().isPrepared()) {
        activity.report("preparing", 0);
        help(new PrepareJob(setup), Boolean.class, (nanos, steps) -> {});
      }
    }
  }

  private void load() throws IOException {
    boolean reuses = assignment.planned().reusesLoad();
    activity.report("loading", 0);
    boolean copied = terms.loads().restore(setup);
    if (!copied) {
      long start = System.nanoTime();
      terms.memory().liftForLoad(assignment.planned());
      Pace pace = new Pace("the load", terms.timeout(), activity::notice);
      help(
          new LoadJob(setup),
          Boolean.class,
          (nanos, loaded) -> {
            double share =
                (double) loaded / (double) setup.scenario().stage(0).extent().operations();
            activity.report("loading", share);
            pace.progress(nanos, loaded, share);
          });
      copied = terms.keepsLoad() && terms.loads().keep(setup, reuses);
      sharedNanos += copied && !reuses ? System.nanoTime() - start : 0;
    }
    if (reuses) {
      loadWarnings.add(
          copied
              ? REUSED
              : "reuse-load: the store has folders elsewhere or could not be copied, so it was loaded for each trial");
    }
  }

  private Trial measureAndCheck() throws IOException {
    Scenario scenario = setup.scenario();
    activity.report("warming up", 0);
    Figures figures;
    List<Surrounding> around = new ArrayList<>();
    terms.memory().around(assignment.planned(), setup, activity).ifPresent(around::add);
    around.addAll(terms.more());
    long memoryBytes = terms.memory().bytes(assignment.planned());
    Duration patience = terms.timeout().plus(longestPause(scenario));
    Launch launch;
    Turns turns;
    try (MeasuredJvms.Lease jvm = terms.jvms().lease(assignment, memoryBytes, around)) {
      ChildProcess measured = jvm.process();
      active = measured;
      launch = jvm.launch();
      turns = Turns.of(terms.slicing(), seat, measured.pid(), setup);
      Observer observer =
          new Observer(
              measured.pid(),
              setup,
              new Observer.Terms(launch, patience, terms.mayRepeat()),
              seat,
              turns,
              activity);
      Job<Measurement> job = new MeasureJob(setup, terms.slicing());
      figures =
          new Figures(
              scenario, measured.call(job, Measurement.class, patience, observer), observer);
      sharedNanos += jvm.isNewAndShared() ? observer.warmUpNanos() : 0;
      jvm.offer(observer.baselineRssBytes());
    }
    List<String> warnings = new ArrayList<>(figures.observer().warnings());
    warnings.addAll(loadWarnings);
    warnings.addAll(launch.collect());
    seat.awaitAllMeasured();
    Trial trial = check(figures, warnings);
    turns.confirm(trial);
    return trial;
  }

  private Trial check(Figures figures, List<String> warnings) {
    if (!assignment.planned().reusesLoad()) {
      // The next trial would lift it, and the check is quicker without.
      terms.memory().liftForLoad(assignment.planned());
    }
    if (!figures.measurement().engine().keepsData() || figures.measurement().data() != null) {
      return assignment.succeeded(figures, null, figures.measurement().data(), warnings);
    }
    Long databaseBytes = StoreFiles.allocatedBytes(setup.directory());
    activity.report("checking", 0);
    StoredData data =
        help(
            new CheckJob(setup, figures.measurement().audit()),
            StoredData.class,
            (nanos, steps) -> {});
    return assignment.succeeded(figures, databaseBytes, data, warnings);
  }

  private Trial failed(JobFailure failure) throws IOException {
    Path folder = Path.of(setup.folder());
    List<Path> folders = new ArrayList<>(StoreFiles.folders(setup.directory()));
    folders.add(folder.getParent());
    boolean logged = failure.status().isFailure();
    String message = logged ? Shortages.explain(failure.reason(), folders) : failure.reason();
    // The log may need the room that the store took.
    StoreFiles.delete(folder);
    String log =
        logged
            ? terms.logs().keep(assignment, message + "\n\n" + (active == null ? "" : active.log()))
            : null;
    return assignment.failed(
        failure.status(), message, log, terms.helpers().known(setup.store()).orElse(null));
  }

  private <R extends Serializable> R help(
      Job<R> job, Class<R> type, BiConsumer<Long, Long> onProgress) {
    ChildProcess helper = terms.helpers().of(assignment.contender().label(), setup.store());
    active = helper;
    return helper.call(
        job,
        type,
        terms.timeout(),
        new ChildProcess.Listener() {
          @Override
          public void progress(long nanos, long completed) {
            onProgress.accept(nanos, completed);
          }

          @Override
          public Path store() {
            return setup.directory();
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
