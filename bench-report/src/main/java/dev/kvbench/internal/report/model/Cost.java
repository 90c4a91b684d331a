package dev.kvbench.internal.report.model;

import dev.kvbench.internal.result.HeapUse;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Trial;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What a whole trial used. Those with a metric's name appear in {@code metricComparisons}. */
public enum Cost implements Measure {
  PEAK_RSS("peak RSS", "peakRssBytes", Formats::bytes),
  RSS_GROWTH("RSS growth", "rssGrowthBytes", Formats::bytes),
  BASELINE_RSS("RSS before open", null, Formats::bytes),
  ANONYMOUS("peak anonymous memory", null, Formats::bytes),
  FILE_BACKED("peak mapped files", null, Formats::bytes),
  CPU_SHARE("CPU", null, Formats::percent),
  CPU_PER_OPERATION("CPU/op", "cpuPerOperation", Formats::nanos),
  GC_PAUSES("GC pauses", null, Formats::percent),
  ALLOCATION("allocated/op", null, Formats::bytes),
  DISK_READ("disk read", null, Formats::bytes),
  DISK_WRITE("disk written", null, Formats::bytes),
  SIZE("size on disk", "databaseBytes", Formats::bytes),
  LIVE_SIZE("live size", null, Formats::bytes),
  WRITE_AMPLIFICATION("write amp", "writeAmplification", Formats::factor),
  READ_AMPLIFICATION("read amp", "readAmplification", Formats::factor),
  SPACE_AMPLIFICATION("space amp", "spaceAmplification", Formats::factor);

  private final String label;
  private final @Nullable String metric;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a reference to a static method.
  private final DoubleFunction<String> format;

  Cost(String label, @Nullable String metric, DoubleFunction<String> format) {
    this.label = label;
    this.metric = metric;
    this.format = format;
  }

  /** Returns the name in reports. */
  public String label() {
    return label;
  }

  /** Returns the name in {@code metricComparisons}, if contenders are compared by this. */
  public Optional<String> metric() {
    return Optional.ofNullable(metric);
  }

  /** Writes a value with its unit. */
  public String format(double value) {
    return format.apply(value);
  }

  @Override
  public Optional<Double> of(Trial trial) {
    return Optional.ofNullable(trial.resources())
        .map(used -> read(trial, used))
        .map(Number::doubleValue);
  }

  /** Unchecked, the kernel's count can be a hundred times too high for a file written in place. */
  @Override
  public boolean isBound(Trial trial) {
    Resources used = trial.resources();
    return (this == DISK_WRITE || (this == WRITE_AMPLIFICATION && trial.objectStore() == null))
        && used != null
        && of(trial).orElse(0.0) > 0
        && (used.diskWriteMethod() == null || used.diskWriteDoubt() != null);
  }

  private @Nullable Number read(Trial trial, Resources used) {
    return switch (this) {
      case PEAK_RSS -> used.peakRssBytes();
      case RSS_GROWTH -> growth(used);
      case BASELINE_RSS -> used.baselineRssBytes();
      case ANONYMOUS -> used.peakAnonymousBytes();
      case FILE_BACKED -> used.peakFileBackedBytes();
      case CPU_SHARE -> cpuShare(trial, used);
      case CPU_PER_OPERATION -> cpuSecondsOver(used, operations(trial) / 1e9);
      case GC_PAUSES ->
          heapOver(trial, HeapUse::pauseSeconds, Objects.requireNonNullElse(trial.seconds(), 0.0));
      case ALLOCATION -> heapOver(trial, HeapUse::allocatedBytes, operations(trial));
      case DISK_READ -> used.diskReadBytes();
      case DISK_WRITE -> used.diskWriteBytes();
      case SIZE -> used.databaseBytes();
      case LIVE_SIZE -> trial.statistics().get("liveBytes");
      case WRITE_AMPLIFICATION -> used.writeAmplification();
      case READ_AMPLIFICATION -> used.readAmplification();
      case SPACE_AMPLIFICATION -> used.spaceAmplification();
    };
  }

  private static @Nullable Double heapOver(
      Trial trial, ToDoubleFunction<HeapUse> figure, double divisor) {
    List<HeapUse> phases =
        trial.phases().stream().map(PhaseResult::heap).filter(Objects::nonNull).toList();
    return phases.isEmpty() || divisor <= 0
        ? null
        : phases.stream().mapToDouble(figure).sum() / divisor;
  }

  /** The JVM is most of a small trial's RSS, and draws the ratio of the peaks towards 1. */
  private static @Nullable Long growth(Resources used) {
    Long peak = used.peakRssBytes();
    Long before = used.baselineRssBytes();
    return peak == null || before == null ? null : Math.max(0, peak - before);
  }

  /**
   * The trial's CPU time includes closing and its seconds do not, so the phases' times are used.
   */
  private static @Nullable Double cpuShare(Trial trial, Resources used) {
    Double seconds = trial.settledSeconds() != null ? trial.settledSeconds() : trial.seconds();
    if (seconds == null) {
      return null;
    }
    List<Double> shares =
        trial.phases().stream()
            .flatMap(
                phase ->
                    Optional.ofNullable(phase.resources())
                        .map(each -> cpuSecondsOver(each, seconds))
                        .stream())
            .toList();
    return shares.isEmpty()
        ? cpuSecondsOver(used, seconds)
        : (Double) shares.stream().mapToDouble(Double::doubleValue).sum();
  }

  /**
   * benchtool ends each test with a scan of whatever rows the engine shows, so those are no measure
   * of the work that was asked for.
   */
  private static double operations(Trial trial) {
    boolean closingScan = Side.isImported(trial) && trial.operations().size() > 1;
    return trial.operations().entrySet().stream()
        .filter(each -> !closingScan || !each.getKey().equals("scan"))
        .mapToDouble(each -> each.getValue().count())
        .sum();
  }

  private static @Nullable Double cpuSecondsOver(Resources used, double divisor) {
    Double user = used.cpuUserSeconds();
    Double system = used.cpuSystemSeconds();
    return user == null || system == null || divisor <= 0 ? null : (user + system) / divisor;
  }
}
