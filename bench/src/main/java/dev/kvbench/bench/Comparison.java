package dev.kvbench.bench;

import dev.kvbench.api.internal.Names;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A contender's throughput over the baseline's, for one operation of one scenario. */
public final class Comparison {
  private final dev.kvbench.internal.result.Comparison stored;

  Comparison(dev.kvbench.internal.result.Comparison stored) {
    this.stored = stored;
  }

  /** Returns the scenario's name. */
  public String scenario() {
    return stored.scenario();
  }

  /** Returns the phase's name. */
  public String phase() {
    return Objects.requireNonNullElse(stored.phase(), "");
  }

  /** Returns the operation's name in results.json, such as {@code get} or {@code multiGet}. */
  public String operation() {
    return Objects.requireNonNullElse(stored.operation(), "");
  }

  /** Returns the contender's label. */
  public String contender() {
    return stored.contender();
  }

  /** Returns the baseline's label. */
  public String baseline() {
    return stored.baseline();
  }

  /**
   * Returns the ratio, above 1 if the contender looks faster. Only {@link #verdict} says if it is.
   */
  public double ratio() {
    return stored.ratio();
  }

  /** Returns the low end of the ratio's 95% interval. A single repeat gives none. */
  public OptionalDouble low() {
    return optional(stored.low());
  }

  /** Returns the interval's high end. */
  public OptionalDouble high() {
    return optional(stored.high());
  }

  /** Returns what the interval supports. */
  public Verdict verdict() {
    String verdict = stored.verdict();
    return verdict == null ? Verdict.UNDECIDED : Names.parse("verdict", Verdict.class, verdict);
  }

  /**
   * Returns whether the whole interval is within the run's {@linkplain Benchmark#margin margin}.
   */
  public boolean equivalent() {
    return stored.equivalent();
  }

  static OptionalDouble optional(@Nullable Double value) {
    return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%s %s: %s / %s = %.2fx, %s",
        scenario(),
        operation(),
        contender(),
        baseline(),
        ratio(),
        Names.of(verdict()));
  }
}
