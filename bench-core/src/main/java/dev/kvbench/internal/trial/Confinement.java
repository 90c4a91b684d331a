package dev.kvbench.internal.trial;

import dev.kvbench.internal.launch.MemoryHolder;
import dev.kvbench.internal.launch.Surrounding;
import dev.kvbench.internal.machine.Memory;
import dev.kvbench.internal.machine.PageCache;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.process.JvmCommand;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.suite.PlannedScenario;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import oshi.util.FormatUtil;

/**
 * Gives each trial the whole of a memory limit, on equal terms. Such trials run one at a time, and
 * the rest of the memory stays held between them, since taking it is slow.
 */
final class Confinement implements AutoCloseable {
  private static final double NOTABLE_DRIFT = 0.1;

  private final Memory memory;
  private final MemoryHolder holder;
  private final Helpers helpers;
  private boolean saidSwap;

  Confinement(Memory memory, Helpers helpers) {
    this.memory = memory;
    this.holder = new MemoryHolder(memory.bytes(), memory::availableBytes);
    this.helpers = helpers;
  }

  /** Returns the memory that a scenario's trials have. */
  long bytes(PlannedScenario planned) {
    return planned.memoryBytes().orElseGet(memory::bytes);
  }

  /** Lifts an earlier scenario's limit, if this one has none. */
  synchronized void begin(PlannedScenario planned) {
    helpers.sizeFor(planned.memoryBytes());
    if (planned.memoryBytes().isEmpty()) {
      holder.close();
    }
  }

  /** Gives the memory back if a load needs it, which would lose more time than taking it again. */
  synchronized void liftForLoad(PlannedScenario planned) {
    if (planned.scenario().load() != null && isLarge(planned)) {
      holder.close();
    }
  }

  /** Returns what surrounds the measured process, if a limit bears on it. */
  Optional<Surrounding> around(PlannedScenario planned, Setup setup, Activity activity) {
    return planned.memoryBytes().isPresent()
            || (memory.outsideLimit().isPresent() && isLarge(planned))
        ? Optional.of(new Limit(planned, setup, activity))
        : Optional.empty();
  }

  @Override
  public synchronized void close() {
    holder.close();
  }

  private boolean isLarge(PlannedScenario planned) {
    Dataset data = planned.scenario().data();
    return 2 * (double) data.keys() * data.meanRow() > (double) bytes(planned);
  }

  private final class Limit implements Surrounding {
    private final PlannedScenario planned;
    private final Setup setup;
    private final Activity activity;

    Limit(PlannedScenario planned, Setup setup, Activity activity) {
      this.planned = planned;
      this.setup = setup;
      this.activity = activity;
    }

    @Override
    public void prepare(JvmCommand command) {
      helpers.close();
      try {
        // What a load or a copy leaves in the cache differs between engines, and may exceed the
        // limit.
        PageCache.evict(setup.directory());
        holdTheRest();
        if (!setup.scenario().cold()) {
          PageCache.fill(setup.directory(), bytes(planned));
        }
      } catch (IOException e) {
        throw new JobFailure(Status.FAILED, "cannot renew the page cache: " + e);
      }
    }

    private void holdTheRest() {
      holder.leave(bytes(planned), share -> activity.report("taking memory", share));
      if (!saidSwap && holder.isSwappable() && memory.swaps()) {
        saidSwap = true;
        activity.notice(
            "swap is on, and a trial fails if the held memory is swapped out; turn it off, or raise ulimit -l");
      }
    }

    @Override
    public List<String> collect() {
      Optional<String> loss = holder.loss();
      if (loss.isPresent()) {
        throw new JobFailure(Status.FAILED, "--memory did not hold: " + loss.get());
      }
      long limit = bytes(planned);
      long left = memory.availableBytes();
      return limit < memory.bytes()
              && (double) Math.abs(left - limit) > NOTABLE_DRIFT * (double) limit
          ? List.of(
              "other programs took or freed memory, so the trial ended with %s in place of %s"
                  .formatted(FormatUtil.formatBytes(left), FormatUtil.formatBytes(limit)))
          : List.of();
    }
  }
}
