package dev.kvbench.internal.machine;

import dev.kvbench.internal.result.TimeUse;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds from outside where a process's time goes between two of its pauses. */
public final class TimeMeter {
  /**
   * What only the process knows of that stretch.
   *
   * @param callerNanos the times for which the calling threads worked, added up
   * @param settled whether the main thread worked for the engine
   */
  public record Inside(
      Roles roles,
      long operations,
      long callerNanos,
      boolean settled,
      @Nullable Long stallMicros) {}

  private record Look(Reading reading, long cpuNanos, Account whole, Map<String, Account> byId) {}

  private final long pid;
  private final Set<String> ofJvm = new HashSet<>();
  private final Look first;
  private Look last;

  /** Begins to count. */
  public TimeMeter(long pid, Reading now) {
    this.pid = pid;
    first = look(now);
    last = first;
  }

  /** Stops counting. */
  public void end(Reading now) {
    last = look(now);
  }

  /** Returns the figures; null without operations, or if the kernel keeps no times of threads. */
  public @Nullable TimeUse perOperation(Inside inside) {
    Account callers = sum(inside.roles.callers());
    if (inside.operations == 0 || callers.cpuNanos() == 0) {
      return null;
    }
    Account jvm = sum(ofJvm).plus(sum(inside.settled ? Set.of() : Set.of(inside.roles.main())));
    // By subtraction, since the engine's threads may have ended.
    Account working = last.whole.minus(first.whole).minus(jvm);
    long cpu = Math.max(last.cpuNanos - first.cpuNanos, callers.cpuNanos() + jvm.cpuNanos());
    double ticked = last.reading.cpuSeconds() - first.reading.cpuSeconds();
    double inKernel = last.reading.systemSeconds() - first.reading.systemSeconds();
    long system = ticked > 0 ? Math.round((double) cpu * inKernel / ticked) : 0;
    long off = Math.max(0, inside.callerNanos - callers.cpuNanos());
    long queued = Math.min(off, callers.queuedNanos());
    boolean knowsCalls = last.reading.diskReadBytes() != null;
    long count = inside.operations;
    return new TimeUse(
        each(cpu - system, count),
        each(system, count),
        each(callers.cpuNanos(), count),
        each(cpu - callers.cpuNanos() - jvm.cpuNanos(), count),
        each(jvm.cpuNanos(), count),
        each(off - queued, count),
        each(queued, count),
        inside.stallMicros == null ? null : each(1000 * inside.stallMicros, count),
        each(callers.switches(), count),
        knowsCalls ? each(working.readCalls(), count) : null,
        knowsCalls ? each(working.writeCalls(), count) : null,
        each(working.minorFaults() + working.majorFaults(), count),
        each(working.majorFaults(), count));
  }

  private static double each(long total, long count) {
    return Math.rint(1e6 * (double) Math.max(0, total) / (double) count) / 1e6;
  }

  private Account sum(Set<String> ids) {
    return ids.stream()
        .filter(last.byId::containsKey)
        .map(
            id ->
                last.byId
                    .getOrDefault(id, Account.NONE)
                    .minus(first.byId.getOrDefault(id, Account.NONE)))
        .reduce(Account.NONE, Account::plus);
  }

  private Look look(Reading now) {
    String proc = "/proc/" + pid;
    Map<String, Account> byId = new HashMap<>();
    for (Task task : Task.allOf(pid)) {
      byId.put(task.id(), Account.of(task.folder(), task.stat()));
      if (Roles.isOfJvm(task.name())) {
        ofJvm.add(task.id());
      }
    }
    String stat = Account.text(proc + "/stat");
    return new Look(
        now,
        ProcessProbe.cpuNanos(pid),
        stat.isEmpty() ? Account.NONE : Account.of(proc, stat),
        byId);
  }
}
