package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.NativeLoop.Work;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.calibrate.BindingCost;
import dev.kvbench.internal.calibrate.Calibration;
import dev.kvbench.internal.calibrate.HarnessCost;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Contenders;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows how much of a figure is kvbench's own. */
@Command(
    name = "calibrate",
    description =
        "Measure kvbench itself on this machine: the clock, the harness, and each binding against a native loop over the same library.")
final class CalibrateCommand extends Subcommand {

  @Mixin ContenderOptions options = new ContenderOptions();

  @Option(
      names = "--keys",
      paramLabel = "COUNT",
      description = "Keys in the store that is read; the time taken grows with it (2M).")
  String keys = "2M";

  @Option(
      names = "--pairs",
      paramLabel = "COUNT",
      description =
          "Timed turns of kvbench's loop and of the native one; more give a narrower interval (60).")
  String pairs = "60";

  @Override
  public Integer call() throws IOException {
    CommandLine command = commandLine();
    long keyCount = Quantities.count("keys", keys, Calibration.FEWEST_KEYS, 1_000_000_000);
    int pairCount = (int) Quantities.count("pairs", pairs, BindingCost.FEWEST_PAIRS, 10_000);
    Duration timeout = options.timeout();
    List<Contender> contenders = Contenders.of(options.engines, options.settings);
    Costs costs =
        inScratch(
            options.dbPath,
            folder ->
                measure(
                    new Calibration(
                        folder,
                        keyCount,
                        pairCount,
                        options.seed,
                        timeout,
                        command.getErr()::println),
                    contenders));
    printHarness(command.getOut(), costs.harness());
    printBindings(command.getOut(), costs.bindings(), keyCount, pairCount);
    return ExitCode.OK;
  }

  private record Costs(Map<String, HarnessCost> harness, Map<String, List<BindingCost>> bindings) {}

  private static Costs measure(Calibration calibration, List<Contender> contenders)
      throws IOException {
    Costs costs = new Costs(new LinkedHashMap<>(), new LinkedHashMap<>());
    for (Contender each : contenders) {
      costs.bindings().put(each.label(), calibration.binding(each.label(), each.store()));
    }
    costs.harness().put("get", calibration.harness(Work.READ));
    costs.harness().put("put", calibration.harness(Work.WRITE));
    costs.harness().put("mixed", calibration.harness(Work.MIXED));
    return costs;
  }

  private static void printHarness(PrintWriter out, Map<String, HarnessCost> costs) {
    double clock =
        costs.values().stream().mapToDouble(HarnessCost::clockNanos).average().orElseThrow();
    out.printf(
        Locale.ROOT, "%nOne read of the clock takes %.0f ns, and an operation has two.%n", clock);
    out.printf("%nThe harness, on the null engine with every operation timed:%n");
    out.printf("%-10s %8s %12s %22s%n", "operation", "time", "allocated", "2 threads against 1");
    costs.forEach(
        (name, cost) ->
            out.printf(
                Locale.ROOT,
                "%-10s %5.0f ns %10.2f B %21.2f×%n",
                name,
                cost.nanos(),
                cost.allocatedBytes(),
                cost.speedUp()));
  }

  private static void printBindings(
      PrintWriter out, Map<String, List<BindingCost>> bindings, long keys, int pairs) {
    int width = bindings.keySet().stream().mapToInt(String::length).reduce(10, Math::max);
    String row = "%-" + width + "s %-13s %10s %10s  %s%n";
    out.printf(
        "%nkvbench, checking and timing every operation, against a native loop that does neither%n"
            + "(one thread, %s keys, medians of %d pairs):%n",
        Formats.count(keys), pairs);
    out.printf(row, "contender", "work", "kvbench/s", "native/s", "ratio [95% interval]");
    bindings.forEach(
        (label, costs) -> {
          if (costs.isEmpty()) {
            out.printf(row, label, "", Formats.UNKNOWN, Formats.UNKNOWN, "it has no native loop");
          }
          for (BindingCost cost : costs) {
            out.printf(
                row,
                label,
                Names.of(cost.work()),
                Formats.rate(cost.perSecond()),
                Formats.rate(cost.nativePerSecond()),
                String.format(
                    Locale.ROOT, "%.3f [%.3f, %.3f]", cost.ratio(), cost.low(), cost.high()));
          }
        });
  }
}
