package dev.kvbench.internal.trial;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.machine.PageCache;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Reading;
import dev.kvbench.internal.machine.Usage;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches the measured process from outside. */
final class Observer implements ChildProcess.Listener {
  /** What was seen of one phase. */
  record Seen(Usage usage, Series series) {}

  private final ProcessProbe probe;
  private final Setup setup;
  private final Activity activity;
  private final List<Seen> phases = new ArrayList<>();
  private @Nullable Long baselineRssBytes;
  private @Nullable Usage whole;
  private @Nullable Seen current;

  Observer(long pid, Setup setup, Activity activity) {
    this.probe = new ProcessProbe(pid);
    this.setup = setup;
    this.activity = activity;
  }

  @Override
  public void progress(long nanos, long completed) {
    Seen seen = current;
    if (seen == null) {
      return;
    }
    take(probe.read());
    seen.series().add(seen.usage().sample((double) nanos / 1e9, completed));
    Phase phase = setup.scenario().stage(phases.size());
    Duration duration = phase.extent().duration();
    long planned =
        phase.mix().has(Operation.SCAN)
            ? setup.scenario().data().keys()
            : phase.extent().operations();
    double share =
        Math.max(
            (double) completed / (double) planned,
            duration == null ? 0 : (double) nanos / (double) duration.toNanos());
    activity.report(share >= 1 ? "settling" : phase.name(), Math.min(1, share));
  }

  @Override
  public void pause(String name) {
    MeasureJob.Point point = MeasureJob.Point.valueOf(name);
    if (point == MeasureJob.Point.PHASE_READY && setup.scenario().cold()) {
      evict();
    }
    if (point == MeasureJob.Point.WARM) {
      probe.resetPeak();
    }
    Reading reading = probe.read();
    if (reading == null) {
      // The process has died, which its caller is about to learn.
      return;
    }
    switch (point) {
      case WARM -> baselineRssBytes = reading.rssBytes();
      case PHASE_READY -> beginPhase(reading);
      case PHASE_SETTLED -> {
        take(reading);
        requireNonNull(current).usage().end();
        current = null;
      }
      case CLOSED -> {
        take(reading);
        whole().end();
      }
    }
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

  private void beginPhase(Reading reading) {
    if (whole == null) {
      whole = new Usage(reading);
    }
    // The whole trial keeps the peak so far, so that each phase can have its own.
    whole.add(reading);
    probe.resetPeak();
    Seen seen = new Seen(new Usage(reading), new Series());
    seen.series().add(seen.usage().sample(0, 0));
    phases.add(seen);
    current = seen;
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
