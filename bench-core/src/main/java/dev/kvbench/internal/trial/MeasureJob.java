package dev.kvbench.internal.trial;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.loop.Crew;
import dev.kvbench.internal.loop.SliceLengths;
import dev.kvbench.internal.loop.Stage;
import dev.kvbench.internal.machine.HeapMeter;
import dev.kvbench.internal.machine.NativeHeap;
import dev.kvbench.internal.machine.PageCache;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.meter.StoppableClock;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.result.HeapUse;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Origin;
import dev.kvbench.internal.source.Work;
import dev.kvbench.internal.store.Suitability;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The measured process: warm up, open, run the phases, settle and close. */
record MeasureJob(Setup setup, Slicing slicing) implements Job<Measurement> {
  /** Shorter slices cancel more of the machine's noise, but each begins with cold CPU caches. */
  private static final SliceLengths BETWEEN_BREAKS =
      new SliceLengths(Duration.ofMillis(30), Duration.ofMillis(100));

  /** A stop costs the engine about 3 ms, which is twice as much as a break. */
  private static final SliceLengths BETWEEN_STOPS =
      new SliceLengths(Duration.ofMillis(70), Duration.ofMillis(100));

  private static final int CLOCK_READS = 20_000;

  /** Where the process waits for the parent's readings. */
  enum Point {
    WARM,
    /** An engine that keeps nothing over a close has been loaded. */
    LOADED,
    PHASE_READY,
    /** A slice has ended, with a break or a stop, and there is more to do. */
    BREAK,
    PHASE_SETTLED,
    /** The phase is over, and the engine goes on with its deferred work. */
    PHASE_LEFT,
    /** The store is closed, or is about to be checked because a close would lose it. */
    CLOSED
  }

  @Override
  public Measurement run(Link link) throws IOException {
    Scenario scenario = setup.scenario();
    link.watch(() -> 0);
    // Classes that are loaded after the warm-up can make the JVM discard compiled code.
    NativeHeap.trim();
    Origin origin = setup.origin();
    Clock clock = slicing == Slicing.STOPS ? StoppableClock.open(setup.clockFile()) : new Clock();
    WarmUp.run(
        origin,
        clock,
        Path.of(setup.folder(), "warm-up"),
        folder -> Suitability.open(setup.store(), folder, scenario));

    // The code that this loads belongs to the memory before the store opens.
    unmapIfCold();
    System.gc();
    // The store would otherwise grow into what the warm-up has freed, unseen.
    NativeHeap.trim();
    link.pause(Point.WARM);

    // After a failure the store stays open: closing could hang, and the process is ended anyway.
    KvStore store = setup.open();
    EngineFacts facts = EngineFacts.of(setup.store(), store);
    if (facts.inMemory()) {
      Loader.load(store, origin, link::watch);
      // The phases are not to pay for moving the load out of the young generation.
      System.gc();
      link.pause(Point.LOADED);
    }
    Work work = origin.phases(store.info());
    List<Measurement.Timed> phases = new ArrayList<>();
    boolean unsettled = false;
    Insight insight = new Insight(store);
    for (int stage = 1; stage <= scenario.lastStage(); stage++) {
      Phase phase = scenario.stage(stage);
      Crew crew = Crew.ready(new Stage(store, work, stage, clock), insight::enlist);
      Runnable running = prepare(crew, clock, link, insight);
      unmapIfCold();
      HeapMeter heap = new HeapMeter();
      insight.begin(stage);
      link.pause(Point.PHASE_READY);
      link.watch(crew::completed);
      running.run();
      link.report();
      HeapUse heapUse = heap.read();
      Long settleNanos = 0L;
      if (phase.mix().writes() || phase.mix().has(Operation.COMPACT)) {
        unsettled = !phase.settle() && stage < scenario.lastStage();
        settleNanos = unsettled ? null : settle(store);
        link.report();
      }
      link.pause(unsettled ? Point.PHASE_LEFT : Point.PHASE_SETTLED);
      Insight.Notes notes = insight.end(phase.mix().writes());
      phases.add(new Measurement.Timed(crew.finish(), settleNanos, heapUse, notes));
    }
    link.watch(() -> 0);
    long finalSettleNanos = unsettled ? settle(store) : 0;
    link.report();
    Map<String, Long> statistics = store.statistics();
    if (!facts.inMemory()) {
      store.close();
    }
    link.pause(Point.CLOSED);
    StoredData data =
        facts.inMemory() && facts.keepsData() ? CheckJob.check(store, work.audit(), link) : null;
    store.close();
    return new Measurement(
        facts, phases, work.audit(), finalSettleNanos, statistics, clockNanos(), data);
  }

  /** The parent evicts the store's pages, but cannot do so while they are mapped here. */
  private void unmapIfCold() throws IOException {
    if (setup.scenario().cold()) {
      PageCache.unmap(setup.directory());
    }
  }

  /** Returns the step that has a crew work, in slices if it is to. */
  private Runnable prepare(Crew crew, Clock clock, Link link, Insight insight) {
    if (clock instanceof StoppableClock stoppable) {
      SelfStop stop = new SelfStop(crew, stoppable, link, insight.callers());
      return () -> crew.work(BETWEEN_STOPS, stop);
    }
    if (slicing == Slicing.BREAKS) {
      crew.slice(BETWEEN_BREAKS, () -> takeBreak(link, crew));
    }
    return crew::work;
  }

  private static void takeBreak(Link link, Crew crew) {
    link.report();
    link.pause(Point.BREAK);
    link.watch(crew::completed);
  }

  private static long settle(KvStore store) {
    return store.timeSettling().toNanos();
  }

  /** The least gap between two reads, since this loop itself may not be compiled. */
  private static double clockNanos() {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < CLOCK_READS; i++) {
      long start = System.nanoTime();
      least = Math.min(least, System.nanoTime() - start);
    }
    return (double) least;
  }
}
