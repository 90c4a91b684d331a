package dev.kvbench.internal.driver;

import dev.kvbench.internal.machine.Host;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.Shard;
import dev.kvbench.internal.run.DiskNeed;
import dev.kvbench.internal.run.DryRun;
import dev.kvbench.internal.run.RunOptions;
import dev.kvbench.internal.schedule.Budget;
import dev.kvbench.internal.schedule.Schedule;
import dev.kvbench.internal.store.Scratch;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A plan in words. */
public final class PlanText {
  private PlanText() {}

  /** Returns the plan in one line. */
  public static String headline(Plan plan, Schedule schedule) {
    return (plan.suite().name() == null ? "" : "Suite " + plan.suite().name() + ": ")
        + Formats.count(plan.scenarios().size(), "scenario")
        + " on "
        + plan.contenders().stream().map(Contender::label).collect(Collectors.joining(", "))
        + ", "
        + (schedule.mostRepeats(plan) > plan.repeats() ? "at least " : "")
        + Formats.count(plan.repeats(), "repeat")
        + (schedule.trialsInARepeat() > 1
            ? " of a search of about " + schedule.trialsInARepeat() + " trials"
            : "")
        + schedule.budget().map(budget -> " in a budget of " + show(budget)).orElse("")
        + ", seed "
        + plan.seed()
        + heldMemory(plan);
  }

  /** Returns the clause that ends a headline if the plan limits the memory, and else nothing. */
  public static String heldMemory(Plan plan) {
    return plan.scenarios().stream()
        .flatMapToLong(planned -> planned.memoryBytes().stream())
        .min()
        .stream()
        .mapToObj(limit -> heldMemory(limit, Host.memoryBytes()))
        .findFirst()
        .orElse("");
  }

  private static String heldMemory(long limit, long here) {
    if (limit < here) {
      return "; the WHOLE MACHINE is left with "
          + DiskNeed.show(limit)
          + " of memory to spare, which slows other programs";
    }
    return "; the memory is limited to "
        + DiskNeed.show(limit)
        + (limit > here ? ", which is more than there is here" : "");
  }

  /** Returns all that a dry run prints, once the engines have accepted their settings. */
  public static String checked(Plan plan, RunOptions options) throws IOException {
    Shard shard = options.shard();
    List<PlannedScenario> scenarios = shard == null ? plan.scenarios() : shard.of(plan.scenarios());
    // Not under --db-path, which may exist only on the node that will run the plan.
    try (Scratch scratch = Scratch.under(Path.of(System.getProperty("java.io.tmpdir")))) {
      DryRun.checkSettings(scenarios, plan.contenders(), scratch.path(), options.timeout());
      return of(plan, scenarios, options);
    }
  }

  private static String of(Plan plan, List<PlannedScenario> scenarios, RunOptions options)
      throws IOException {
    Shard shard = options.shard();
    List<String> lines =
        new ArrayList<>(
            List.of(
                headline(plan, options.schedule())
                    + (shard == null ? "" : "; this is shard " + shard),
                ""));
    for (Contender contender : plan.contenders()) {
      String role = contender.label().equals(plan.baseline()) ? " (baseline)" : "";
      lines.add(
          (contender.label() + role + ": " + contender.engine() + " " + words(contender.settings()))
              .strip());
    }
    long need = 0;
    double seconds = 0;
    for (PlannedScenario planned : scenarios) {
      long bytes = DiskNeed.of(planned.scenario());
      need = Math.max(need, bytes);
      double repeat =
          plan.contenders().stream()
                  .mapToDouble(each -> TimeNeed.seconds(planned.scenario(), planned.storeOf(each)))
                  .sum()
              * options.schedule().trialsInARepeat();
      seconds += repeat;
      lines.addAll(
          List.of(
              "",
              planned.name()
                  + " (about "
                  + DiskNeed.show(bytes)
                  + " of disk, "
                  + TimeNeed.show(repeat * plan.repeats())
                  + ")"));
      lines.add(
          "  " + (words(planned.parameters().values()) + " " + words(planned.settings())).strip());
    }

    long trials =
        (long) scenarios.size()
            * plan.contenders().size()
            * plan.repeats()
            * options.schedule().trialsInARepeat();
    lines.addAll(
        List.of(
            "",
            Formats.count(trials, "trial")
                + ", one at a time. Disk need: about "
                + DiskNeed.show(need)
                + (need > DiskNeed.freeBytes(options.dbPath())
                    ? ", which does not fit in "
                    : ", which fits in ")
                + options.dbPath().toAbsolutePath().normalize()
                + ".",
            time(plan, options.schedule(), seconds)
                + (options.profile()
                    ? " --profile adds 1 to 4 trials for each contender in each scenario, at least "
                        + TimeNeed.show(seconds)
                        + "."
                    : ""),
            ""));
    return String.join("\n", lines);
  }

  private static String time(Plan plan, Schedule schedule, double secondsARepeat) {
    double least = secondsARepeat * plan.repeats();
    int mostRepeats = schedule.mostRepeats(plan);
    Optional<Budget> budget = schedule.budget();
    return "Time: about "
        + TimeNeed.show(least)
        + (mostRepeats > plan.repeats() && budget.isEmpty()
            ? ", and up to " + TimeNeed.show(secondsARepeat * mostRepeats) + " for --precision"
            : "")
        + ", if "
        + TimeNeed.ASSUMPTION
        + "."
        + budget
            .map(
                each ->
                    least <= each.seconds()
                        ? " Further repeats fill the budget of " + show(each) + "."
                        : each.firm()
                            ? " The budget of "
                                + show(each)
                                + " is then too small, and ends the run before all of these trials."
                            : " The suite's budget of "
                                + show(each)
                                + " then leaves no time for further repeats.")
            .orElse("");
  }

  private static String show(Budget budget) {
    return Math.round(budget.seconds()) + " s";
  }

  private static String words(Map<String, ?> facts) {
    return facts.entrySet().stream()
        .map(fact -> fact.getKey() + "=" + fact.getValue())
        .collect(Collectors.joining(" "));
  }
}
