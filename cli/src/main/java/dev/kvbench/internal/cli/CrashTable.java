package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.crash.CrashReport;
import dev.kvbench.internal.crash.Recovery;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.Status;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** The outcome of a crash test, for a terminal. */
final class CrashTable {
  private static final String ROW = "%-16s %-10s %5s %13s %9s %6s %16s  %s%n";

  private CrashTable() {}

  static void print(PrintWriter out, List<CrashReport> reports) {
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
          report.recoveries().stream()
              .mapToDouble(Recovery::seconds)
              .filter(Double::isFinite)
              .sorted()
              .toArray();
      Function<ToLongFunction<Recovery>, String> total =
          figure ->
              report.recoveries().isEmpty() ? Formats.UNKNOWN : Formats.count(report.total(figure));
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
          Integer.toString(report.recoveries().size()),
          total.apply(Recovery::acknowledged),
          total.apply(Recovery::lost),
          total.apply(Recovery::tornBatches),
          recovery,
          verdict(report));
    }
    out.println(
        "\nLost counts acknowledged writes, and torn counts batches of which only a part survived.");
    out.println(
        reports.get(0).powerCut()
            ? "Each cut kept only what had reached the device. It cannot show that a real drive honours a flush."
            : "This tests process death (kill -9), not power loss: --power-cut shows whether fsync reaches the device.");
  }

  private static String afterPowerCuts(CrashReport report) {
    List<Recovery> damaged = report.recoveries().stream().filter(Recovery::isDamaged).toList();
    String writes =
        report.isBroken()
            ? "BREAKS its class"
            : report.total(Recovery::lost) > 0
                ? "loses writes, as its class allows"
                : "keeps its class";
    if (damaged.isEmpty()) {
      return writes + "; opens undamaged";
    }
    List<String> failures =
        damaged.stream().map(Recovery::failure).filter(each -> !each.isEmpty()).toList();
    return "%s; DAMAGED by %s of %s: %s, %s unreadable%s"
        .formatted(
            writes,
            damaged.size(),
            Formats.count(report.recoveries().size(), "cut"),
            Formats.count(report.total(Recovery::damagedRows), "damaged row"),
            Formats.count(failures.size(), "store"),
            failures.isEmpty() ? "" : " (" + failures.get(0) + ")");
  }

  private static String verdict(CrashReport report) {
    if (report.status() != Status.OK) {
      return report.status() + " " + report.message();
    }
    if (report.powerCut()) {
      return afterPowerCuts(report);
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
