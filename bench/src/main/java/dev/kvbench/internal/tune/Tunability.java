package dev.kvbench.internal.tune;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.driver.Order;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Goal;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.List;

/** Refuses what a tuning cannot do. */
final class Tunability {
  private Tunability() {}

  static void check(Order order, Plan plan, Goal goal) {
    List<String> names = plan.scenarios().stream().map(PlannedScenario::name).toList();
    refuse(
        names.size() > 1,
        "tune takes one scenario; give -w, --mix or --trace without a sweep, or choose with --only among "
            + Formats.list(names, 8));
    refuse(order.shard != null, "a tuning cannot be cut into shards");
    refuse(order.precision != null, "a tuning goes by its --budget, so it takes no --precision");
    refuse(order.gate.isSet(), "a tuning has no gate; set one on a run of its tuned.yaml");
    refuse(plan.repeats() < 2, "a gain cannot be confirmed in fewer than 2 repeats");
    List<String> labels = plan.contenders().stream().map(Contender::label).toList();
    for (Contender contender : plan.contenders()) {
      String winner = Tuner.winnerLabel(contender);
      refuse(
          contender.label().contains("="),
          "tune searches the values of " + contender.label() + " with --search, not in a sweep");
      refuse(
          labels.stream().anyMatch(winner::equalsIgnoreCase),
          "tune needs the label " + Names.quote(winner) + " for a winner; choose another");
    }
    List<Phase> phases = plan.scenarios().get(0).scenario().phases();
    refuse(
        goal == Goal.WRITE_AMPLIFICATION
            && phases.stream().noneMatch(phase -> phase.mix().writes()),
        names.get(0) + " measures no write, so it has no write amplification");
    refuse(
        goal == Goal.THROUGHPUT && phases.stream().allMatch(phase -> phase.extent().rate() > 0),
        names.get(0)
            + " is paced, which fixes its throughput; leave the pace out, or tune with --goal p99");
    refuse(
        goal == Goal.SIZE
            && phases.stream()
                .anyMatch(
                    phase ->
                        phase.mix().writes()
                            && phase.extent().duration() != null
                            && phase.extent().rate() == 0),
        names.get(0)
            + " writes for a time, so the slowest settings would leave the least data; give a count with -o");
  }

  private static void refuse(boolean bad, String reason) {
    if (bad) {
      throw new IllegalArgumentException(reason);
    }
  }
}
