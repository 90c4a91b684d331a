package dev.kvbench.internal.check;

import dev.kvbench.api.Capability;
import dev.kvbench.api.KvStore;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.Share;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.WrongAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Plays a finished trial into a model, checking on the way each answer that has one right value.
 */
public final class Replay {
  private static final int SPARSE_RATIO = 16;

  private final Generator generator;
  private final Scenario scenario;
  private final Evidence evidence;
  private final Runnable progress;
  private final List<StageRules> rules;
  private final boolean sparse;

  private Replay(
      Generator generator, boolean snapshotCursors, Evidence evidence, Runnable progress) {
    this.generator = generator;
    this.scenario = generator.scenario();
    this.evidence = evidence;
    this.progress = progress;
    this.rules =
        IntStream.rangeClosed(scenario.firstStage(), scenario.lastStage())
            .mapToObj(stage -> new StageRules(generator, stage, snapshotCursors))
            .toList();
    this.sparse = isSparse();
  }

  /** Returns whether the phases wrote few of the keys that they picked from. */
  private boolean isSparse() {
    long keys = scenario.data().keys();
    long operations =
        IntStream.rangeClosed(1, scenario.lastStage()).mapToLong(this::operationsIn).sum();
    boolean rewritesLoad = scenario.load() != null && scenario.has(Operation.DELETE_RANGE);
    return (operations < keys / SPARSE_RATIO && !rewritesLoad)
        || operations + keys < scenario.grownKeys(this::operationsIn) / SPARSE_RATIO;
  }

  private long operationsIn(int stage) {
    return evidence.phases().get(stage - 1).stream().mapToLong(ThreadWork::operations).sum();
  }

  /**
   * Checks a trial's answers and its reopened store.
   *
   * @param progress called for every small step
   * @throws WrongAnswer if anything differs from the model
   */
  public static StoredData check(
      KvStore store, Scenario scenario, long seed, Evidence evidence, Runnable progress) {
    Generator generator = new Generator(scenario, seed, store.info().maxKeyBytes());
    Replay replay =
        new Replay(generator, store.info().has(Capability.SNAPSHOT_CURSOR), evidence, progress);
    Model model = replay.modelBefore(scenario.lastStage() + 1);
    return new FinalState(generator, model, evidence.survivors(), progress).check(store);
  }

  private Model modelBefore(int endStage) {
    Model model = new Model(generator, sparse, needsOrder() ? order() : null, progress);
    for (int stage = scenario.firstStage(); stage < endStage; stage++) {
      Mix mix = scenario.stage(stage).mix();
      boolean replayed = rules(stage).replaysGets() || rules(stage).replaysRows();
      if (replayed && mix.has(Operation.SCAN)) {
        checkScan(model, stage);
      } else if (replayed) {
        checkAnswers(model, stage);
      } else if (mix.writes() && !replacesAll(model, stage)) {
        for (int thread = 0; thread < scenario.stage(stage).threads(); thread++) {
          play(model, stage, thread, script -> (operation, number, id, right) -> {});
        }
      }
    }
    return model;
  }

  private boolean replacesAll(Model model, int stage) {
    Mix mix = scenario.stage(stage).mix();
    return !mix.has(Operation.MERGE, Operation.INSERT)
        && !scenario.repeatsPuts(stage)
        && model.replaceAll(scenario.covers(stage), mix.puts() ? stage : Versions.ABSENT);
  }

  private void checkScan(Model model, int stage) {
    Sketch found =
        evidence.phases().get(stage - 1).stream()
            .map(ThreadWork::sketch)
            .reduce(new Sketch(), Sketch::add);
    new ScanAudit(generator, model).compare(found, WrongAnswer.in(scenario.stage(stage), "a scan"));
  }

  private void checkAnswers(Model model, int stage) {
    for (int thread = 0; thread < scenario.stage(stage).threads(); thread++) {
      Sketch left = new Sketch().add(evidence.phases().get(stage - 1).get(thread).sketch());
      play(
          model,
          stage,
          thread,
          script ->
              (operation, number, id, right) ->
                  left.subtract(
                      number, right.print(), right.first(), right.second(), right.third()));
      if (!left.isEmpty()) {
        // The model has moved on, so the search for the wrong answer needs a new one.
        play(modelBefore(stage), stage, thread, script -> new Culprit(generator, script, left));
        throw new WrongAnswer(
            WrongAnswer.in(
                scenario.stage(stage),
                "many answers of thread " + thread + " differ from a replay"));
      }
    }
  }

  private void play(
      Model model, int stage, int thread, Function<Script, Rehearsal.Listener> listener) {
    StageRules stageRules = rules(stage);
    boolean early = stageRules.readsRowsFromTheStart();
    List<Rehearsal.Parts> passes = new ArrayList<>();
    if (early) {
      passes.add(new Rehearsal.Parts(false, false, true));
    }
    passes.add(
        new Rehearsal.Parts(true, stageRules.replaysGets(), stageRules.replaysRows() && !early));
    for (Rehearsal.Parts parts : passes) {
      Script script = generator.script(stage, thread);
      new Rehearsal(generator, model, script, parts, listener.apply(script))
          .play(operations(script), progress);
    }
  }

  private boolean needsOrder() {
    return scenario.has(Operation.DELETE_RANGE)
        || IntStream.rangeClosed(1, scenario.lastStage())
            .anyMatch(
                stage ->
                    rules(stage).replaysRows() && !scenario.stage(stage).mix().has(Operation.SCAN));
  }

  private RowOrder order() {
    LongTable written = new LongTable(sparse, 0);
    for (int stage = scenario.firstStage(); stage <= scenario.lastStage(); stage++) {
      Mix mix = scenario.stage(stage).mix();
      long covered = mix.has(Operation.INSERT) ? 0 : scenario.covers(stage);
      if (!mix.puts() && !mix.has(Operation.MERGE)) {
        continue;
      }
      if (covered > 0 && covered >= written.reach()) {
        written.reset(covered, 1);
        continue;
      }
      for (int thread = 0; thread < scenario.stage(stage).threads(); thread++) {
        Script script = generator.script(stage, thread);
        for (long left = operations(script); left > 0; left--) {
          if (script.next().writes()) {
            written.set(script.index(), 1);
          }
          progress.run();
        }
      }
    }
    return new RowOrder(written, generator.keys(), progress);
  }

  private long operations(Script script) {
    Share share = script.share();
    return share.stage() == 0
        ? share.operations()
        : evidence.phases().get(share.stage() - 1).get(share.thread()).operations();
  }

  private StageRules rules(int stage) {
    return rules.get(stage - scenario.firstStage());
  }
}
