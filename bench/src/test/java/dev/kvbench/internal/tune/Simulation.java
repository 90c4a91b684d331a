package dev.kvbench.internal.tune;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.internal.generate.Rng;
import dev.kvbench.internal.report.model.Confirmation;
import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Goal;
import dev.kvbench.internal.report.model.Rules;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Round;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Stopping;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.result.Tuning;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.schedule.Budget;
import dev.kvbench.internal.schedule.Turn;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Request;
import dev.kvbench.internal.suite.Suite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A tuning of made-up engines on a made-up clock, through the real schedule and analysis. */
final class Simulation {
  static final double TRIAL_SECONDS = 3;

  private static final ObjectMapper JSON = new ObjectMapper();

  /** A made-up engine: its speed under some settings, or NaN for a crash. */
  interface Speed {
    double of(String label, Map<String, String> settings);
  }

  final List<Trial> trials = new ArrayList<>();
  private final Plan plan;
  private final Terms terms;
  private final Budget budget;
  private final Speed speed;
  private final Random random;
  private double noise = 0.05;
  private double drift;
  private double seconds;

  /** Each search is as for the flag. */
  Simulation(String engines, List<String> searches, int budgetSeconds, long seed, Speed speed) {
    Values write = Values.NONE.with(Parameter.WORKLOAD, "write");
    plan =
        Planner.plan(
            Suite.ofFlags(null),
            new Request(
                List.of(engines.split(",", -1)), List.of(), write, List.of(), 1, null, 2, seed));
    terms = new Terms(Goal.THROUGHPUT, Ranges.of(plan, searches, true), null);
    budget = new Budget(Duration.ofSeconds(budgetSeconds), true, () -> seconds);
    random = new Random(Rng.derive(seed, 0));
    this.speed = speed;
  }

  Simulation quiet() {
    noise = 0.001;
    return this;
  }

  double seconds() {
    return seconds;
  }

  /** Searches for at most so many trials, with a schedule that knows nothing but the trials. */
  Simulation search(int most) {
    seconds = 0;
    SearchSchedule schedule = new SearchSchedule(terms, budget);
    double earlier = Round.end(trials);
    for (int count = 0; count < most; count++) {
      List<Turn> turns = schedule.remaining(plan, plan.scenarios(), trials);
      if (turns.isEmpty()) {
        break;
      }
      trials.add(trial(turns.get(0), trials.size() + 1, earlier));
    }
    return this;
  }

  List<Tuning.Search> searches() {
    return plan.contenders().stream()
        .map(each -> new Course(each, terms, trials).conclusion(Tuner.winnerLabel(each)))
        .toList();
  }

  /** Runs the first contender's winner against its defaults. */
  Confirmation confirm(int rounds) {
    Tuning.Search search = searches().get(0);
    Contender defaults = plan.contenders().get(0);
    List<Contender> both =
        List.of(defaults.with(Tuner.winnerLabel(defaults), search.changes()), defaults);
    List<Trial> fresh = new ArrayList<>();
    for (int round = 1; round <= rounds; round++) {
      for (int place = 0; place < 2; place++) {
        fresh.add(
            trial(
                new Turn(plan.scenarios().get(0), both.get((round + place) % 2), round), round, 0));
      }
    }
    return new Confirmation(
        new Tuning("throughput", terms.limitBytes(trials), seconds, List.of(search), List.of()),
        Goal.THROUGHPUT,
        new Contest(
            fresh,
            both.stream().map(Contender::label).toList(),
            defaults.label(),
            new Rules(0.05, Stopping.BUDGET.toString())));
  }

  private Trial trial(Turn turn, int round, double earlier) {
    Contender contender = turn.contender();
    Map<String, String> settings = new HashMap<>(CommonSetting.defaults());
    settings.putAll(contender.settings());
    drift = 0.9 * drift + 0.4 * noise * random.nextGaussian();
    double perSecond =
        speed.of(contender.label(), settings) * Math.exp(drift + noise * random.nextGaussian());
    boolean ok = !Double.isNaN(perSecond);
    double from = earlier + seconds;
    seconds += contender.label().equals("slow") ? 3 * TRIAL_SECONDS : TRIAL_SECONDS;
    long bytes = Long.parseLong(settings.getOrDefault("hoard", "1")) << 20;
    return new Trial(
            turn.planned().name(),
            contender.label(),
            "null",
            "1",
            turn.repeat(),
            ok ? Status.OK : Status.CRASHED,
            ok ? null : "planted",
            null,
            true,
            turn.planned().parameters(),
            settings,
            null,
            ok ? 1000 / perSecond : null,
            List.of(),
            Map.of("put", new OperationResult(1000, perSecond, null, null, null, null, null, null)),
            JSON.convertValue(
                Map.of("peakRssBytes", bytes, "baselineRssBytes", 0), Resources.class),
            null,
            Map.of(),
            List.of(),
            null,
            null)
        .in(new Round(round, from, earlier + seconds));
  }
}
