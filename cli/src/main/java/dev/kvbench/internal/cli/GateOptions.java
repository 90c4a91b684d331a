package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.bench.Benchmark;
import dev.kvbench.bench.Figure;
import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.report.compare.Gated;
import dev.kvbench.internal.report.compare.Judgement;
import dev.kvbench.internal.result.Results;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The flags of the gate, on a run and on {@code compare}. */
final class GateOptions {
  @Option(
      names = "--fail-slower",
      paramLabel = "SHARE",
      description =
          "Exit with 3 if throughput is shown to be lower than the baseline's, or the old run's, by more than this, such as 5%%. The intervals are corrected for their number.")
  @Nullable String slower;

  @Option(
      names = "--fail-settled",
      paramLabel = "SHARE",
      description =
          "Exit with 3 if settled throughput, which counts the flushes and compactions left to do, is shown to be lower by more than this.")
  @Nullable String settled;

  @Option(
      names = "--fail-p99",
      paramLabel = "SHARE",
      description = "Exit with 3 if the p99 latency is shown to be higher by more than this.")
  @Nullable String p99;

  @Option(
      names = "--fail-memory",
      paramLabel = "SHARE",
      description = "Exit with 3 if the peak RSS is shown to be higher by more than this.")
  @Nullable String memory;

  @Option(
      names = "--fail-write-amp",
      paramLabel = "SHARE",
      description =
          "Exit with 3 if the write amplification is shown to be higher by more than this.")
  @Nullable String writeAmplification;

  @Option(
      names = "--fail-missing",
      description = "Exit with 1 if a scenario is missing on a side, or has a single repeat.")
  boolean missing;

  Gate gate() {
    Map<Gated, Double> limits = new EnumMap<>(Gated.class);
    put(limits, Gated.THROUGHPUT, "--fail-slower", slower);
    put(limits, Gated.SETTLED, "--fail-settled", settled);
    put(limits, Gated.P99, "--fail-p99", p99);
    put(limits, Gated.MEMORY, "--fail-memory", memory);
    put(limits, Gated.WRITE_AMPLIFICATION, "--fail-write-amp", writeAmplification);
    return new Gate(limits, missing);
  }

  void applyTo(Benchmark benchmark) {
    gate()
        .limits()
        .forEach((gated, share) -> benchmark.failWorse(Figure.valueOf(gated.name()), share));
    if (missing) {
      benchmark.failMissing();
    }
  }

  /**
   * Holds a run's contenders to the baseline, prints what that shows, and returns the exit code.
   */
  static int conclude(Gate gate, Results results, CommandLine command, int passed) {
    if (!gate.isSet()) {
      return passed;
    }
    Judgement judgement = gate.judge(results);
    command.getOut().print("\n" + judgement.text());
    return ExitCode.of(judgement, passed);
  }

  private static void put(
      Map<Gated, Double> limits, Gated gated, String flag, @Nullable String text) {
    if (text == null) {
      return;
    }
    double share = Quantities.number(flag, text, -Double.MAX_VALUE, Double.MAX_VALUE);
    // A bare 20 is far more likely to mean 20% than 2000%, which would let everything pass.
    if (share < 0 || (share >= 1 && (gated.isSpeed() || !text.contains("%")))) {
      throw new IllegalArgumentException(
          flag
              + " must be a share"
              + (gated.isSpeed() ? " below 100%" : "")
              + ", such as 5% or 0.05, not "
              + Names.quote(text));
    }
    limits.put(gated, share);
  }
}
