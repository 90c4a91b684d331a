package dev.kvbench.internal.profile;

import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Profile;
import dev.kvbench.internal.result.Stacks;
import dev.kvbench.internal.result.TimeUse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Adds up one phase's samples over some trials, and turns them into times. The kernel delivers
 * fewer samples than were asked for, so they only divide up the times that were measured.
 */
public final class PhaseSamples {
  /** By so many standard deviations a function's time must exceed its CPU time. */
  private static final double SURE = 3;

  private final String name;
  private final Map<List<String>, Long> cpu = new HashMap<>();
  private final Map<List<String>, Long> wall = new HashMap<>();
  private final Map<String, Double> cpuMicrosByKind = new HashMap<>();
  private double offMicros;
  private long operations;

  /** Begins with no samples. */
  public PhaseSamples(String name) {
    this.name = name;
  }

  /** Adds a trial's recording of the phase, and its figures. */
  public void add(Path recording, PhaseResult phase) throws IOException {
    TimeUse each = phase.perOperation();
    if (each != null) {
      long count = phase.operations().values().stream().mapToLong(OperationResult::count).sum();
      add(Recording.read(recording), each, count);
    }
  }

  void add(Recording recording, TimeUse each, long count) {
    recording.cpu().forEach((stack, samples) -> cpu.merge(stack, samples, Long::sum));
    recording.wall().forEach((stack, samples) -> wall.merge(stack, samples, Long::sum));
    double toMicros = (double) count / 1000;
    cpuMicrosByKind.merge(Stacks.CALLERS, toMicros * each.callerCpuNanos(), Double::sum);
    cpuMicrosByKind.merge(Stacks.ENGINE, toMicros * each.engineCpuNanos(), Double::sum);
    cpuMicrosByKind.merge(Stacks.JVM, toMicros * each.jvmCpuNanos(), Double::sum);
    offMicros += toMicros * (each.blockedNanos() + each.queuedNanos());
    operations += count;
  }

  /** Returns the phase's profile. */
  public Profile.Phase profile() {
    Map<List<String>, Double> onCpu = new HashMap<>();
    Map<String, Double> weights = new HashMap<>();
    cpu.forEach(
        (stack, samples) ->
            onCpu.put(
                stack, (double) samples * weights.computeIfAbsent(stack.get(0), this::weight)));
    return new Profile.Phase(name, operations, Stacks.of(count(cpu, any -> true), onCpu), offCpu());
  }

  /** Returns the microseconds for which a CPU sample of a kind of thread stands. */
  private double weight(String kind) {
    return cpuMicrosByKind.getOrDefault(kind, 0.0) / (double) Math.max(1, count(cpu, kind::equals));
  }

  /**
   * Takes each innermost function's CPU time from its time by the clock. The profiler's own guess
   * at a thread's state would call it running while it waits for the disk or for a core.
   */
  private Stacks offCpu() {
    long samples = count(wall, any -> true);
    double wallMicros = cpuMicrosByKind.getOrDefault(Stacks.CALLERS, 0.0) + offMicros;
    double wallWeight = wallMicros / (double) Math.max(1, samples);
    double cpuWeight = weight(Stacks.CALLERS);
    Map<String, Long> wallByFunction = callersByFunction(wall);
    Map<String, Long> cpuByFunction = callersByFunction(cpu);
    Map<List<String>, Double> off = new HashMap<>();
    wall.forEach(
        (stack, own) -> {
          double all = (double) wallByFunction.getOrDefault(innermost(stack), 0L) * wallWeight;
          double running = (double) cpuByFunction.getOrDefault(innermost(stack), 0L) * cpuWeight;
          // Had it never left the CPU, both counts would be draws from the same time.
          double noise = Math.sqrt(all * (wallWeight + cpuWeight));
          if (all - running > SURE * noise) {
            off.put(stack, (double) own * wallWeight * (1 - running / all));
          }
        });
    // Samples by the clock favour system calls, which must not add to the time that was measured.
    double found = off.values().stream().mapToDouble(Double::doubleValue).sum();
    off.replaceAll((stack, micros) -> micros * Math.min(1, offMicros / found));
    return Stacks.of(samples, off);
  }

  private static Map<String, Long> callersByFunction(Map<List<String>, Long> stacks) {
    return stacks.entrySet().stream()
        .filter(each -> each.getKey().get(0).equals(Stacks.CALLERS))
        .collect(
            Collectors.toMap(each -> innermost(each.getKey()), Map.Entry::getValue, Long::sum));
  }

  private static String innermost(List<String> stack) {
    return stack.get(stack.size() - 1);
  }

  private static long count(Map<List<String>, Long> stacks, Predicate<String> kind) {
    return stacks.entrySet().stream()
        .filter(each -> kind.test(each.getKey().get(0)))
        .mapToLong(Map.Entry::getValue)
        .sum();
  }
}
