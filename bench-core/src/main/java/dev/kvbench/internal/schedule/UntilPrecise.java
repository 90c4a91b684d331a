package dev.kvbench.internal.schedule;

import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Repeats each scenario past the plan's number until it is precise. One serves one run. */
public final class UntilPrecise implements Schedule {
  private final int mostRepeats;
  private final Predicate<List<Trial>> isPrecise;

  /** Remembered, since a long sweep would otherwise analyse each again after every trial. */
  private final Set<String> precise = new HashSet<>();

  /** Makes one that asks {@code isPrecise} after each whole repeat of a scenario. */
  public UntilPrecise(int mostRepeats, Predicate<List<Trial>> isPrecise) {
    this.mostRepeats = mostRepeats;
    this.isPrecise = isPrecise;
  }

  @Override
  public List<Turn> remaining(Plan plan, List<PlannedScenario> scenarios, List<Trial> done) {
    return Repeats.inPasses(
        Repeats.of(plan, scenarios, done).stream().flatMap(repeats -> remaining(repeats).stream()));
  }

  @Override
  public Optional<Stopping> stopping(Plan plan) {
    return mostRepeats > plan.repeats() ? Optional.of(Stopping.PRECISION) : Optional.empty();
  }

  @Override
  public int mostRepeats(Plan plan) {
    return Math.max(mostRepeats, plan.repeats());
  }

  private List<Turn> remaining(Repeats repeats) {
    int due = repeats.due();
    List<Turn> missing = repeats.missingUpTo(due);
    if (!missing.isEmpty() || due >= mostRepeats || precise.contains(repeats.planned().name())) {
      return missing;
    }
    if (isPrecise.test(repeats.trials())) {
      precise.add(repeats.planned().name());
      return List.of();
    }
    return repeats.missingUpTo(due + 1);
  }
}
