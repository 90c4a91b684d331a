package dev.kvbench.internal.report.model;

import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.TimeUse;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The figures that say where a phase's time went, each per operation. */
public enum Spent {
  USER("user", "user CPU", "userNanos"),
  SYSTEM("system", "system CPU", "systemNanos"),
  CALLERS("callers", "calling threads' CPU", "callerCpuNanos"),
  ENGINE("engine", "background CPU", "engineCpuNanos"),
  JVM("JVM", "JVM's CPU", "jvmCpuNanos"),
  BLOCKED("blocked", "time blocked", "blockedNanos"),
  QUEUED("queued", "time queued for a core", "queuedNanos"),
  STALLED("stalled", "write stalls", "stallNanos"),
  SWITCHES("switches", "context switches", "contextSwitches"),
  READS("reads", "read calls", "readCalls"),
  WRITES("writes", "write calls", "writeCalls"),
  FAULTS("faults", "page faults", "pageFaults"),
  MAJOR_FAULTS("major", "major page faults", "majorFaults");

  /** A smaller count is the few calls or switches that any phase has. */
  public static final double LEAST_COUNT = 0.001;

  private final String heading;
  private final String label;
  private final String field;

  Spent(String heading, String label, String field) {
    this.heading = heading;
    this.label = label;
    this.field = field;
  }

  /** Returns the name over a narrow column. */
  public String heading() {
    return heading;
  }

  /** Returns the name in a sentence. */
  public String label() {
    return label;
  }

  /** Returns the name in results.csv. */
  public String column() {
    return field + "PerOperation";
  }

  /** Returns whether it is a time, and not a count. */
  public boolean isTime() {
    return field.endsWith("Nanos");
  }

  /** Writes a value with its unit. */
  public String format(double value) {
    if (isTime()) {
      return Formats.nanos(value < 100 ? Math.rint(value) : value).replaceFirst("\\.0+ ns", " ns");
    }
    return value < LEAST_COUNT ? "0" : Formats.ratio(value).replace("×", "");
  }

  /** Returns the figure of a phase. */
  public Optional<Double> of(PhaseResult phase) {
    return Optional.ofNullable(phase.perOperation()).map(this::read).map(Number::doubleValue);
  }

  /** Returns the figure of each trial's phase that holds an operation. */
  public Measure in(Figure figure) {
    return trial -> figure.phaseIn(trial).flatMap(this::of);
  }

  /** Returns the arithmetic mean of a side's repeats, under which the parts still add up. */
  public Optional<Double> mean(Side side, Figure figure) {
    return Arrays.stream(side.values(in(figure))).average().stream().boxed().findAny();
  }

  private @Nullable Number read(TimeUse use) {
    return switch (this) {
      case USER -> use.userNanos();
      case SYSTEM -> use.systemNanos();
      case CALLERS -> use.callerCpuNanos();
      case ENGINE -> use.engineCpuNanos();
      case JVM -> use.jvmCpuNanos();
      case BLOCKED -> use.blockedNanos();
      case QUEUED -> use.queuedNanos();
      case STALLED -> use.stallNanos();
      case SWITCHES -> use.contextSwitches();
      case READS -> use.readCalls();
      case WRITES -> use.writeCalls();
      case FAULTS -> use.pageFaults();
      case MAJOR_FAULTS -> use.majorFaults();
    };
  }
}
