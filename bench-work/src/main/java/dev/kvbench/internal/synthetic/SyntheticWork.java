package dev.kvbench.internal.synthetic;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Capability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.internal.check.AnswerCheck;
import dev.kvbench.internal.check.Evidence;
import dev.kvbench.internal.check.History;
import dev.kvbench.internal.check.StageRules;
import dev.kvbench.internal.check.ThreadWork;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Audit;
import dev.kvbench.internal.source.Source;
import dev.kvbench.internal.source.Work;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A scenario's generated work on one store. It gathers what the check after the trial needs. */
public final class SyntheticWork implements Work {
  private record Seat(int stage, int thread) {}

  private final Generator generator;
  private final EngineInfo engine;
  private final Map<Integer, StageRules> rules = new ConcurrentHashMap<>();
  private final Map<Seat, ThreadWork> finished = new ConcurrentHashMap<>();
  private final @Nullable History history;

  private SyntheticWork(Scenario scenario, long seed, EngineInfo engine, boolean measured) {
    this.generator = new Generator(scenario, seed, engine.maxKeyBytes());
    this.engine = engine;
    this.history =
        measured && isChecked() && History.isNeeded(scenario) ? new History(generator) : null;
  }

  /** Prepares the measured phases, which start from what the load left. */
  public static SyntheticWork phases(Scenario scenario, long seed, EngineInfo engine) {
    return new SyntheticWork(scenario, seed, engine, true);
  }

  /** Prepares the load. */
  public static Work load(Scenario scenario, long seed, EngineInfo engine) {
    return new SyntheticWork(scenario, seed, engine, false);
  }

  /** Returns whether the engine keeps anything that could be checked. */
  public boolean isChecked() {
    return !engine.has(Capability.DISCARDS_DATA);
  }

  @Override
  public Scenario scenario() {
    return generator.scenario();
  }

  @Override
  public Source source(int stage, int thread) {
    Script script = generator.script(stage, thread);
    if (!isChecked() || stage == 0) {
      return new SyntheticSource(generator, script, null, work -> {});
    }
    StageRules stageRules =
        rules.computeIfAbsent(
            stage,
            number -> new StageRules(generator, number, engine.has(Capability.SNAPSHOT_CURSOR)));
    return new SyntheticSource(
        generator,
        script,
        new AnswerCheck(generator, stageRules, script, history),
        work -> finished.put(new Seat(stage, thread), work));
  }

  @Override
  public Audit audit() {
    return new SyntheticAudit(scenario(), generator.seed(), evidence(), isChecked());
  }

  /** Returns what the phases did, once all their sources are closed. */
  public Evidence evidence() {
    List<List<ThreadWork>> phases =
        IntStream.rangeClosed(1, scenario().lastStage())
            .mapToObj(
                stage ->
                    IntStream.range(0, isChecked() ? scenario().stage(stage).threads() : 0)
                        .mapToObj(thread -> requireNonNull(finished.get(new Seat(stage, thread))))
                        .toList())
            .toList();
    return new Evidence(phases, history == null ? Map.of() : history.survivors(generator));
  }
}
