package dev.kvbench.internal.trial;

import dev.kvbench.internal.launch.ContenderJvm;
import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.launch.Surrounding;
import dev.kvbench.internal.machine.Compilers;
import dev.kvbench.internal.machine.Host;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Reading;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.scenario.Length;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.suite.PlannedScenario;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Provides the JVM in which a trial is measured. One can serve a contender's brief trials of
 * several scenarios, which saves their starts and most of their warm-ups. None serves a scenario
 * twice, so an interval still covers what differs between processes.
 */
final class MeasuredJvms implements AutoCloseable {
  /** A shared heap has the size of the largest need, and is in the peak RSS of all. */
  private static final long LARGEST_SHARED_HEAP_BYTES = 96 << 20;

  /** The compiler can keep this much. What an engine keeps could be a gift to its next trial. */
  private static final long MOST_KEPT_BYTES = 16 << 20;

  /** Those that wait take one such part of the memory at most. */
  private static final int MEMORY_PARTS = 16;

  private static final Duration TIDY_TIMEOUT = Duration.ofSeconds(30);

  /** What must be equal for two trials to have one JVM. */
  private record Kind(String contender, StoreSpec store) {}

  private record Waiting(ChildProcess process, Set<String> served, long rssBytes) {}

  private final ClassArchives archives;
  private final Map<String, Long> heapBySharingScenario = new HashMap<>();
  private final Map<Kind, Waiting> waiting = new HashMap<>();

  MeasuredJvms(ClassArchives archives) {
    this.archives = archives;
  }

  /** Lets the brief ones among these scenarios share JVMs, where their settings are the same. */
  void share(List<PlannedScenario> scenarios) {
    scenarios.stream()
        .filter(planned -> Length.isBrief(planned.scenario()))
        .filter(planned -> Heap.bytes(planned.scenario()) <= LARGEST_SHARED_HEAP_BYTES)
        .collect(Collectors.groupingBy(PlannedScenario::settingsIdentity))
        .values()
        .stream()
        .filter(group -> group.size() > 1)
        .forEach(this::shareAmong);
  }

  /**
   * Returns a JVM for a trial.
   *
   * @param memoryBytes the memory that the trial has
   * @param around what surrounds this trial alone, for which it needs a JVM of its own
   */
  Lease lease(Assignment trial, long memoryBytes, List<Surrounding> around) {
    PlannedScenario planned = trial.planned();
    StoreSpec store = trial.store();
    Long sharedHeap =
        around.isEmpty() && canShare(store) ? heapBySharingScenario.get(planned.name()) : null;
    long heap = sharedHeap == null ? Heap.bytes(planned.scenario()) : sharedHeap;
    List<String> options = new ArrayList<>(Heap.options(store, heap, memoryBytes));
    options.addAll(Jit.options(store, planned.scenario()));
    options.addAll(archives.options(trial.contender().label()));
    Launch launch = Launch.of(store, options).with(around);

    Kind kind = sharedHeap == null ? null : new Kind(trial.contender().label(), store);
    Waiting used = kind == null ? null : take(kind, planned.name());
    Set<String> served = new HashSet<>(used == null ? Set.of() : used.served());
    served.add(planned.name());
    return new Lease(launch, used == null ? launch.start() : used.process(), kind, served);
  }

  /** Ends all that wait. More can come afterwards. */
  @Override
  public synchronized void close() {
    waiting.values().forEach(jvm -> jvm.process().close());
    waiting.clear();
  }

  private void shareAmong(List<PlannedScenario> group) {
    long heap = group.stream().mapToLong(each -> Heap.bytes(each.scenario())).max().orElseThrow();
    group.forEach(planned -> heapBySharingScenario.put(planned.name(), heap));
  }

  /** Only glibc's malloc can be made to forget a trial. */
  private static boolean canShare(StoreSpec store) {
    return !ContenderJvm.of(store).usesHeap() && Launch.allocator(store).isEmpty();
  }

  private synchronized @Nullable Waiting take(Kind kind, String scenario) {
    Waiting jvm = waiting.remove(kind);
    if (jvm != null && (jvm.served().contains(scenario) || !jvm.process().isAlive())) {
      jvm.process().close();
      return null;
    }
    return jvm;
  }

  private synchronized boolean admit(Kind kind, Waiting jvm) {
    long bytes = jvm.rssBytes() + waiting.values().stream().mapToLong(Waiting::rssBytes).sum();
    return bytes <= Host.memoryBytes() / MEMORY_PARTS && waiting.putIfAbsent(kind, jvm) == null;
  }

  /** One trial's use of a JVM. Closing it ends the JVM, unless that has been kept. */
  final class Lease implements AutoCloseable {
    private final Launch launch;
    private final ChildProcess process;
    private final @Nullable Kind kind;
    private final Set<String> served;
    private boolean kept;

    private Lease(Launch launch, ChildProcess process, @Nullable Kind kind, Set<String> served) {
      this.launch = launch;
      this.process = process;
      this.kind = kind;
      this.served = served;
    }

    Launch launch() {
      return launch;
    }

    ChildProcess process() {
      return process;
    }

    boolean isNewAndShared() {
      return kind != null && served.size() == 1;
    }

    /**
     * Keeps the JVM for another scenario, if it may serve one and gives back the trial's memory.
     *
     * @param baselineRssBytes what it had before it opened the store
     */
    void offer(@Nullable Long baselineRssBytes) {
      if (kind == null || baselineRssBytes == null || !tidy()) {
        return;
      }
      Reading now = new ProcessProbe(process.pid()).read();
      kept =
          now != null
              && now.rssBytes() <= baselineRssBytes + MOST_KEPT_BYTES
              && admit(kind, new Waiting(process, served, now.rssBytes()));
    }

    @Override
    public void close() {
      if (!kept) {
        process.close();
      }
    }

    private boolean tidy() {
      try {
        process.call(new TidyJob(), Boolean.class, TIDY_TIMEOUT, new ChildProcess.Listener() {});
      } catch (JobFailure e) {
        return false;
      }
      Compilers.await(process.pid());
      return true;
    }
  }
}
