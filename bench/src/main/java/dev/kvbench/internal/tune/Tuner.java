package dev.kvbench.internal.tune;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Engines;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.spi.Tunable;
import dev.kvbench.internal.driver.Driver;
import dev.kvbench.internal.driver.Order;
import dev.kvbench.internal.driver.Outcome;
import dev.kvbench.internal.driver.PlanText;
import dev.kvbench.internal.driver.Shortfall;
import dev.kvbench.internal.report.Analysis;
import dev.kvbench.internal.report.model.Confirmation;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Goal;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.result.Comparison;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.ScenarioParameters;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.result.Tuning;
import dev.kvbench.internal.run.DryRun;
import dev.kvbench.internal.run.OutFolder;
import dev.kvbench.internal.run.RunListener;
import dev.kvbench.internal.schedule.Budget;
import dev.kvbench.internal.schedule.Schedule;
import dev.kvbench.internal.schedule.WithinBudget;
import dev.kvbench.internal.schedule.WithinBudget.Sequence;
import dev.kvbench.internal.store.Scratch;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A checked order to tune: a search, then a run that confirms its winners, then their files. */
public final class Tuner {
  /** The budget unless another is given. */
  public static final Duration USUAL_BUDGET = Duration.ofMinutes(10);

  /** Kept for each engine that must be opened to write its options file. */
  private static final double SECONDS_A_FILE = 1.5;

  private static final Duration PROBE_TIMEOUT = Duration.ofSeconds(30);

  private final Terms terms;
  private final Budget budget;
  private final int mostRepeats;

  /**
   * Checks an order that has a goal and a budget against its plan.
   *
   * @throws IllegalArgumentException with one line that names the cause
   */
  public Tuner(Order order, Driver driver) {
    Plan plan = driver.plan();
    Goal goal = requireNonNull(order.goal);
    Tunability.check(order, plan, goal);
    terms =
        new Terms(goal, Ranges.of(plan, order.searches, order.searchesOnly), order.mostMemoryBytes);
    if (plan.contenders().stream().allMatch(each -> terms.ranges().of(each.label()).isEmpty())) {
      throw new IllegalArgumentException(
          "there is no option to search; name one, as in --search "
              + plan.baseline()
              + ".OPTION=1..16");
    }
    budget = driver.options().schedule().budget().orElseThrow();
    mostRepeats = driver.options().schedule().mostRepeats(plan);
  }

  static String winnerLabel(Contender contender) {
    return contender.label() + "-tuned";
  }

  /** Returns the tuning in one line. */
  public String headline(Plan plan) {
    return "Tuning %s for the %s of %s, in a budget of %d s, seed %d%s"
        .formatted(
            Formats.list(plan.contenders().stream().map(Contender::label).toList()),
            terms.goal().label(),
            plan.scenarios().get(0).name(),
            Math.round(budget.seconds()),
            plan.seed(),
            PlanText.heldMemory(plan));
  }

  /** Returns all that a dry run prints, once the engines have accepted the settings. */
  public String checked(Driver driver) throws IOException {
    Plan plan = driver.plan();
    probe(plan, Path.of(System.getProperty("java.io.tmpdir")), true);
    StringBuilder text = new StringBuilder(headline(plan) + "\n");
    for (Contender contender : plan.contenders()) {
      text.append('\n').append(contender.label()).append(":\n");
      for (Tunable option : terms.ranges().of(contender.label())) {
        text.append("  ")
            .append(Names.oneLine(option.name() + ": " + String.join(", ", option.values())))
            .append('\n');
      }
    }
    Long limit = terms.memoryBytes();
    return text
        + "\nMemory limit: "
        + (limit == null
            ? "a quarter more than the hungriest defaults take"
            : Formats.bytes(limit.doubleValue()))
        + ".\n";
  }

  /** Does what {@link Driver#run} does, after the search. */
  public Outcome run(Driver asked, Path out, RunListener listener) throws IOException {
    Driver driver = asked.with(stamped(asked.plan()), asked.options());
    Tuning tuning;
    double earlierSeconds;
    try (OutFolder folder = OutFolder.claim(out, driver.resume())) {
      Path file = folder.path().resolve(ResultsFile.NAME);
      if (Files.exists(file)) {
        tuning = ResultsFile.read(file).run().tuning();
        if (tuning == null) {
          throw new IllegalArgumentException(
              out + " holds a run that is no tuning; choose another --out");
        }
        earlierSeconds = tuning.seconds();
      } else {
        TunedFiles.checkAbsent(out, driver.plan());
        probe(driver.plan(), driver.options().dbPath(), false);
        SearchRun search = new SearchRun(driver, terms, budget);
        tuning = search.run(out.resolve(Tuning.FOLDER), driver.resume(), listener);
        earlierSeconds = search.earlierSeconds();
      }
    }
    Driver confirming = confirming(driver, tuning, earlierSeconds);
    Outcome outcome = confirming.run(out, listener);
    if (!outcome.stopped()) {
      TunedFiles.write(out, confirming, outcome.results());
    }
    Shortfall shortfall = outcome.shortfall();
    return shortfall == null
        ? outcome
        : new Outcome(
            outcome.results(),
            outcome.table(),
            false,
            new Shortfall(
                "The budget ended before the least repeats of the confirmation.",
                shortfall.enough().plus(budget.time())));
  }

  /**
   * The terms enter the plan's fingerprint, so that a tuning is not resumed on others. Results
   * leave out a point that is of no sweep.
   */
  private Plan stamped(Plan plan) {
    PlannedScenario planned = plan.scenarios().get(0);
    PlannedScenario marked =
        new PlannedScenario(
            planned.scenario(),
            planned.settings(),
            planned.required(),
            new ScenarioParameters(
                null, Map.of("tuning", terms.toString()), planned.parameters().values()),
            planned.reusesLoad());
    return plan.with(List.of(marked), plan.contenders(), plan.seed());
  }

  /**
   * Finds a misspelt option before any trial. A value that is refused only drops its candidates.
   */
  private void probe(Plan plan, Path parent, boolean defaultsToo) throws IOException {
    List<Contender> samples = new ArrayList<>(defaultsToo ? plan.contenders() : List.of());
    for (Contender contender : plan.contenders()) {
      for (Tunable option : terms.ranges().askedOf(contender.label())) {
        samples.add(
            contender.with(contender.label(), Map.of(option.name(), option.values().get(0))));
      }
    }
    try (Scratch scratch = Scratch.under(parent)) {
      DryRun.checkSettings(plan.scenarios(), samples, scratch.path(), PROBE_TIMEOUT);
    }
  }

  private Driver confirming(Driver driver, Tuning tuning, double earlierSeconds) {
    Plan plan = driver.plan();
    List<Contender> contenders = new ArrayList<>();
    for (Contender contender : plan.contenders()) {
      tuning.searches().stream()
          .filter(search -> winnerLabel(contender).equals(search.winner()))
          .forEach(
              search -> contenders.add(contender.with(winnerLabel(contender), search.changes())));
      contenders.add(contender);
    }
    double kept =
        earlierSeconds
            + SECONDS_A_FILE
                * (double)
                    plan.contenders().stream()
                        .filter(each -> Engines.optionsFiles(each.engine()).isPresent())
                        .count();
    Budget rest =
        new Budget(budget.time(), true, () -> kept + budget.elapsedSeconds().getAsDouble());
    // The repeats follow from the clock alone. Stopping at a verdict would find false ones.
    Schedule schedule =
        new WithinBudget(
            rest,
            mostRepeats,
            trials -> hasPairs(trials) ? 1 : 0,
            Sequence.PASSES,
            Stopping.BUDGET);
    return driver.with(
        plan.with(plan.scenarios(), contenders, plan.seed()),
        driver.options().with(schedule, results -> analyse(results, tuning)));
  }

  private static boolean hasPairs(List<Trial> trials) {
    return trials.stream()
            .filter(trial -> trial.status() == Status.OK)
            .map(Trial::contender)
            .distinct()
            .count()
        > 1;
  }

  private static Results analyse(Results results, Tuning tuning) {
    Function<Tuning, Results> with = each -> results.as(results.run().confirming(each));
    List<Comparison> ratios =
        Confirmation.of(Run.of(with.apply(tuning)))
            .map(Confirmation::comparisons)
            .orElse(List.of());
    return Analysis.of(with.apply(tuning.confirming(ratios)));
  }
}
