package dev.kvbench.internal.cli;

import dev.kvbench.api.Durability;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.crash.CrashReport;
import dev.kvbench.internal.crash.CrashTest;
import dev.kvbench.internal.crash.Recovery;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Contenders;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Tests the durability class that engines claim. */
@Command(
    name = "crash-test",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Kill a writer in mid-write many times, and count the acknowledged writes that are lost. This tests process death, not power loss.")
final class CrashTestCommand extends Subcommand {
  /** Small, so that kills also land in flushes and compactions. */
  private static final String MEMTABLE_SIZE = "4MiB";

  private static final String DURABILITY = Parameter.DURABILITY.key();
  private static final String ROW = "%-16s %-10s %5s %13s %9s %6s %16s  %s%n";

  @Mixin ContenderOptions options = new ContenderOptions();

  @Option(
      names = "--durability",
      paramLabel = "CLASS",
      description = "buffered, process or fsync (process).")
  String durability = "process";

  @Option(
      names = "--kills",
      paramLabel = "COUNT",
      description = "Kills of each contender, each on a fresh store (20).")
  String kills = "20";

  @Option(
      names = {"-t", "--threads"},
      paramLabel = "COUNT",
      description = "Writing threads (8).")
  String threads = "8";

  @Option(
      names = {"-b", "--batch-size"},
      paramLabel = "LIST",
      description = "Batch sizes, taken in turn from kill to kill (1,1000).")
  String batchSizes = "1,1000";

  @Override
  public Integer call() throws IOException {
    CommandLine command = commandLine();
    String asked = Parameter.DURABILITY.normalise(durability);
    int killCount = (int) Quantities.count("kills", kills, 1, 100_000);
    int threadCount = (int) Quantities.count("threads", threads, 1, 256);
    List<Integer> batches =
        Arrays.stream(batchSizes.split(",", -1))
            .map(each -> (int) Quantities.count("batch-size", each, 1, 100_000))
            .toList();
    Duration timeout = options.timeout();
    List<Contender> contenders = Contenders.of(options.engines, options.settings);
    new IdleFlags(command)
        .when(
            contenders.stream().allMatch(each -> each.settings().containsKey(DURABILITY)),
            "--durability",
            "each contender has its own value")
        .when(
            batches.size() > killCount,
            "--batch-size",
            "each kill takes one size, so only the first " + killCount + " of them are used")
        .print();
    List<CrashReport> reports =
        inScratch(
            options.dbPath,
            folder ->
                testAll(
                    new CrashTest(folder, killCount, threadCount, batches, options.seed, timeout),
                    contenders,
                    asked));
    print(command.getOut(), reports);
    boolean tested = reports.stream().anyMatch(report -> !report.recoveries().isEmpty());
    return tested && reports.stream().noneMatch(CrashReport::isBroken)
        ? ExitCode.OK
        : ExitCode.FAILURE;
  }

  private List<CrashReport> testAll(CrashTest test, List<Contender> contenders, String asked)
      throws IOException {
    PrintWriter err = commandLine().getErr();
    List<CrashReport> reports = new ArrayList<>();
    for (Contender contender : contenders) {
      StoreSpec store =
          contender
              .store()
              .over(Map.of(DURABILITY, asked, "memtable-size", MEMTABLE_SIZE), Set.of(DURABILITY));
      reports.add(
          test.run(
              contender.label(),
              store,
              Names.parse(
                  DURABILITY, Durability.class, store.settings().getOrDefault(DURABILITY, asked)),
              kill -> err.println(contender.label() + ": kill " + kill + " of " + test.kills())));
    }
    return reports;
  }

  private static void print(PrintWriter out, List<CrashReport> reports) {
    out.printf(
        ROW,
        "contender",
        "class",
        "kills",
        "acknowledged",
        "lost",
        "torn",
        "recovery p50/max",
        "verdict");
    for (CrashReport report : reports) {
      double[] seconds =
          report.recoveries().stream().mapToDouble(Recovery::seconds).sorted().toArray();
      Function<ToLongFunction<Recovery>, String> total =
          figure -> seconds.length == 0 ? Formats.UNKNOWN : Formats.count(report.total(figure));
      String recovery =
          seconds.length == 0
              ? Formats.UNKNOWN
              : String.format(
                  Locale.ROOT,
                  "%.2f / %.2f s",
                  seconds[seconds.length / 2],
                  seconds[seconds.length - 1]);
      out.printf(
          ROW,
          report.contender(),
          Names.of(report.durability()),
          Integer.toString(seconds.length),
          total.apply(Recovery::acknowledged),
          total.apply(Recovery::lost),
          total.apply(Recovery::tornBatches),
          recovery,
          verdict(report));
    }
    out.println(
        "\nLost counts acknowledged writes, and torn counts batches of which only a part survived.");
    out.println(
        "This tests process death (kill -9), not power loss: it cannot show that fsync reaches the device.");
  }

  private static String verdict(CrashReport report) {
    if (report.status() != Status.OK) {
      return report.status() + " " + report.message();
    }
    if (report.isBroken()) {
      long damaged = report.total(Recovery::damagedRows);
      return "BREAKS its class"
          + (damaged > 0 ? ", with " + Formats.count(damaged, "damaged row") : "");
    }
    return report.total(Recovery::lost) > 0
        ? "loses writes, as its class allows"
        : "keeps its class";
  }
}
