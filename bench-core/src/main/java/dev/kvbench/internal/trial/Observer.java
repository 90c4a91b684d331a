package dev.kvbench.internal.trial;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.machine.Compilers;
import dev.kvbench.internal.machine.DiskWrites;
import dev.kvbench.internal.machine.PageCache;
import dev.kvbench.internal.machine.PagingMeter;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Reading;
import dev.kvbench.internal.machine.TimeMeter;
import dev.kvbench.internal.machine.Usage;
import dev.kvbench.internal.machine.WriteMeter;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.store.StoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches the measured process from outside. */
final class Observer implements ChildProcess.Listener {
  /** What was seen of one phase. */
  record Seen(Usage usage, Series series, Pace pace, TimeMeter time) {}

  /**
   * How it is to be watched.
   *
   * @param mayRepeat whether a suspension ends the attempt, or is only warned of
   */
  record Terms(Launch launch, Duration timeout, boolean mayRepeat) {}

  /** A process in slices also reports at each break, which is more often than a chart needs. */
  private static final long SAMPLE_NANOS = 80_000_000;

  private final long pid;
  private final Terms terms;
  private final ProcessProbe probe;
  private final Floor.Seat seat;
  private final Turns turns;
  private final Setup setup;
  private final Activity activity;
  private final List<Seen> phases = new ArrayList<>();
  private final long startNanos = System.nanoTime();
  private long warmUpNanos;
  private @Nullable Long baselineRssBytes;
  private @Nullable WriteMeter writes;
  private @Nullable PagingMeter paging;
  private @Nullable String suspension;
  private @Nullable Usage whole;
  private @Nullable Seen current;
  private boolean closed;

  // How far the current phase has come. The process counts its time from the start of a slice.
  private long earlierSlicesNanos;
  private long nanos;
  private long sampledNanos;
  private long done;
  private double share;

  Observer(long pid, Setup setup, Terms terms, Floor.Seat seat, Turns turns, Activity activity) {
    this.pid = pid;
    this.terms = terms;
    this.probe = new ProcessProbe(pid);
    this.seat = seat;
    this.turns = turns;
    this.setup = setup;
    this.activity = activity;
  }

  @Override
  public void progress(long sliceNanos, long completed) {
    Seen seen = current;
    if (seen == null) {
      return;
    }
    nanos = earlierSlicesNanos + sliceNanos;
    done = completed;
    if (turns.equals(Turns.UNBROKEN) || nanos - sampledNanos >= SAMPLE_NANOS) {
      take(probe.read());
      sample(seen);
    }
    Phase phase = setup.scenario().stage(phases.size());
    Duration duration = phase.extent().duration();
    long planned =
        phase.mix().has(Operation.SCAN)
            ? setup.scenario().data().keys()
            : phase.extent().operations();
    share =
        Math.max(
            (double) completed / (double) planned,
            duration == null ? 0 : (double) nanos / (double) duration.toNanos());
    activity.report(share >= 1 ? "settling" : phase.name(), Math.min(1, share));
    seen.pace().progress(nanos, completed, share);
  }

  @Override
  public void suspended(Duration time) {
    // The warm-up and a check before the close are not measured.
    if (whole != null && !closed) {
      String reason = "the trial was suspended for " + time.plusMillis(500).toSeconds() + " s";
      if (terms.mayRepeat()) {
        throw new Spoiled(reason);
      }
      suspension = reason + ", which counts as the engine's time";
    }
  }

  @Override
  public Path store() {
    return setup.directory();
  }

  @Override
  public void pause(String name) {
    try {
      at(MeasureJob.Point.valueOf(name));
    } catch (IOException e) {
      throw new JobFailure(Status.FAILED, "cannot observe the trial: " + e);
    } catch (IllegalArgumentException e) {
      throw new JobFailure(Status.FAILED, String.valueOf(e.getMessage()));
    }
  }

  /** Returns what was seen that belongs beside the figures. */
  List<String> warnings() {
    return Stream.concat(
            phases.stream().flatMap(seen -> seen.pace().warning().stream()),
            Stream.ofNullable(suspension))
        .toList();
  }

  private void at(MeasureJob.Point point) throws IOException {
    if (point == MeasureJob.Point.BREAK) {
      earlierSlicesNanos = nanos;
      aside(() -> turns.endSlice(phases.size() - 1 + Math.min(1, share)));
      return;
    }
    if (point == MeasureJob.Point.WARM) {
      warmUpNanos = System.nanoTime() - startNanos;
      Compilers.await(pid);
      // The store is opened before anybody's first slice.
      seat.awaitTurn(-1);
    }
    if (point == MeasureJob.Point.WARM || point == MeasureJob.Point.LOADED) {
      probe.resetPeak();
    }
    if (point == MeasureJob.Point.PHASE_READY) {
      if (phases.isEmpty()) {
        // What opening the store has left to compile must not run in a phase.
        Compilers.await(pid);
      }
      giveWay(phases.size());
      if (setup.scenario().cold()) {
        evict();
      }
    }
    Reading reading = probe.read();
    if (reading == null) {
      // The process has died, which its caller is about to learn.
      return;
    }
    switch (point) {
      case WARM -> {
        baselineRssBytes = reading.rssBytes();
        terms.launch().ready(pid);
      }
      case LOADED, BREAK -> {}
      case PHASE_READY -> beginPhase(reading);
      case PHASE_SETTLED -> {
        endPhase(reading, true);
        giveWay(phases.size());
      }
      case PHASE_LEFT -> endPhase(reading, false);
      case CLOSED -> {
        closed = true;
        take(reading);
        whole().end();
        whole().paged(requireNonNull(paging).total());
        writes().sync();
        whole().wrote(writes().total());
      }
    }
  }

  /** Returns how long the process took to start and warm up. */
  long warmUpNanos() {
    return warmUpNanos;
  }

  @Nullable Long baselineRssBytes() {
    return baselineRssBytes;
  }

  Usage whole() {
    return requireNonNull(whole);
  }

  Seen phase(int index) {
    return phases.get(index);
  }

  private WriteMeter writes() {
    return requireNonNull(writes);
  }

  private void giveWay(int phasesDone) {
    aside(() -> turns.giveWay(phasesDone));
  }

  /** Leaves what the machine does during a wait out of the trial's figures. */
  private void aside(Runnable waiting) {
    List<Usage> open =
        Stream.concat(Stream.ofNullable(whole), Stream.ofNullable(current).map(Seen::usage))
            .toList();
    open.forEach(Usage::end);
    waiting.run();
    open.forEach(Usage::resume);
  }

  private void beginPhase(Reading reading) throws IOException {
    if (whole == null) {
      // What opening wrote would otherwise reach the device during the phase.
      StoreFiles.sync(setup.directory());
      writes = new WriteMeter(pid, setup.directory());
      paging = new PagingMeter(pid, setup.directory());
      whole = new Usage(reading);
    }
    // The whole trial keeps the peak so far, so that each phase can have its own.
    whole.add(reading);
    probe.resetPeak();
    writes().begin();
    requireNonNull(paging).begin();
    String name = "phase " + setup.scenario().stage(phases.size() + 1).name();
    Seen seen =
        new Seen(
            new Usage(reading),
            new Series(),
            new Pace(name, terms.timeout(), activity::notice),
            new TimeMeter(pid, reading));
    seen.series().add(seen.usage().sample(0, 0));
    phases.add(seen);
    current = seen;
    earlierSlicesNanos = 0;
    sampledNanos = 0;
  }

  private void endPhase(Reading reading, boolean settled) throws IOException {
    Seen seen = requireNonNull(current);
    take(reading);
    if (sampledNanos < nanos) {
      sample(seen);
    }
    seen.usage().end();
    seen.time().end(reading);
    seen.usage().paged(requireNonNull(paging).span());
    // The time that a sync takes would be a gift to an engine that is still at work.
    DiskWrites written = settled ? writes().sync() : writes().peek();
    seen.usage().wrote(written);
    seen.series().endWritesAt(written.bytes());
    current = null;
  }

  private void sample(Seen seen) {
    seen.series().add(seen.usage().sample((double) nanos / 1e9, done));
    sampledNanos = nanos;
  }

  private void take(@Nullable Reading reading) {
    if (reading != null) {
      whole().add(reading);
      if (current != null) {
        current.usage().add(reading);
      }
    }
  }

  private void evict() {
    try {
      PageCache.evict(setup.directory());
    } catch (IOException e) {
      throw new JobFailure(Status.FAILED, "--cold: " + e.getMessage());
    }
  }
}
