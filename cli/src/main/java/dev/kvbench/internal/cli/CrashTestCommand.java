package dev.kvbench.internal.cli;

import dev.kvbench.api.Durability;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.crash.CrashReport;
import dev.kvbench.internal.crash.CrashTest;
import dev.kvbench.internal.crash.PowerCut;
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
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Tests the durability class that engines claim. */
@Command(
    name = "crash-test",
    description =
        "Kill a writer in mid-write many times, and count the acknowledged writes that are lost. This tests process death, or with --power-cut power loss.")
final class CrashTestCommand extends Subcommand {
  /** Small, so that kills also land in flushes and compactions. */
  private static final String MEMTABLE_SIZE = "4MiB";

  private static final String DURABILITY = Parameter.DURABILITY.key();

  @Mixin ContenderOptions options = new ContenderOptions();

  @Option(
      names = "--durability",
      paramLabel = "CLASS",
      description =
          "What the engines are set to survive: buffered (a clean close), process (kill -9) or fsync (power loss). The default is process, or fsync with --power-cut.")
  @Nullable String durability;

  @Option(
      names = "--power-cut",
      description =
          "Simulate power loss: write to a file system image, and keep only what had reached its device. Needs root.")
  boolean powerCut;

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
    String asked =
        Parameter.DURABILITY.normalise(
            Objects.requireNonNullElse(durability, powerCut ? "fsync" : "process"));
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
    if (powerCut) {
      contenders.forEach(each -> PowerCut.check(each.label(), each.store()));
      PowerCut.checkRoot();
    }
    List<CrashReport> reports =
        inScratch(
            options.dbPath,
            folder -> {
              CrashTest test =
                  new CrashTest(
                      folder, killCount, threadCount, batches, options.seed, timeout, powerCut);
              if (!powerCut) {
                return testAll(test, contenders, asked);
              }
              PowerCut sweeper = new PowerCut(folder);
              try (sweeper) {
                return testAll(test, contenders, asked);
              }
            });
    CrashTable.print(command.getOut(), reports);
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
}
