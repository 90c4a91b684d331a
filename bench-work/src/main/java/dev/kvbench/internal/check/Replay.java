package dev.kvbench.internal.check;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.generate.OperationStream;
import dev.kvbench.internal.generate.Share;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a finished trial into a model, checking the answers of its read-only phases on the way. */
public final class Replay {
  private static final int SPARSE_RATIO = 16;

  private final Scenario scenario;
  private final long seed;
  private final List<List<ThreadWork>> work;
  private final Runnable progress;
  private final Model model;
  private final Truth truth;

  private Replay(Scenario scenario, long seed, List<List<ThreadWork>> work, Runnable progress) {
    this.scenario = scenario;
    this.seed = seed;
    this.work = work;
    this.progress = progress;
    long operations = work.stream().flatMap(List::stream).mapToLong(ThreadWork::operations).sum();
    this.model = new Model(operations < scenario.data().keys() / SPARSE_RATIO);
    this.truth = new Truth(model, scenario.data(), seed, progress);
  }

  /**
   * Checks a trial's answers and its reopened store.
   *
   * @param work for each measured phase, what each thread did
   * @param progress called for every small step
   * @throws WrongAnswer if anything differs from the model
   */
  public static StoredData check(
      KvStore store, Scenario scenario, long seed, List<List<ThreadWork>> work, Runnable progress) {
    Replay replay = new Replay(scenario, seed, work, progress);
    for (int stage = scenario.firstStage(); stage <= scenario.lastStage(); stage++) {
      if (scenario.stage(stage).mix().writes()) {
        replay.applyWrites(stage);
      } else if (new StageRules(scenario, stage).isReplayed()) {
        replay.checkReads(stage);
      }
    }
    return new FinalState(replay.truth, scenario.data().keys(), progress).check(store);
  }

  private void applyWrites(int stage) {
    Phase phase = scenario.stage(stage);
    int version = ValueMaker.versionOf(stage);
    if (!phase.mix().has(Operation.MERGE, Operation.INSERT)
        && model.replaceAll(
            scenario.covers(stage), phase.mix().puts() ? version : ValueMaker.NO_VALUE)) {
      return;
    }
    for (int thread = 0; thread < phase.threads(); thread++) {
      Share share = new Share(scenario, seed, stage, thread);
      OperationStream stream = new OperationStream(share);
      for (long left =
              stage == 0 ? share.operations() : work.get(stage - 1).get(thread).operations();
          left > 0;
          left--) {
        Operation operation = stream.next();
        if (operation == Operation.MERGE) {
          model.merge(stream.index());
        } else if (operation.writes()) {
          model.set(stream.index(), operation == Operation.DELETE ? ValueMaker.NO_VALUE : version);
        }
        progress.run();
      }
    }
  }

  private void checkReads(int stage) {
    Phase phase = scenario.stage(stage);
    List<ThreadWork> threads = work.get(stage - 1);
    boolean right = true;
    if (phase.mix().has(Operation.SCAN)) {
      long[] sum = {0};
      truth.forEach((id, value) -> sum[0] += Fingerprints.ofAnswer(id, value));
      right = sum[0] == threads.stream().mapToLong(ThreadWork::fingerprint).sum();
    } else {
      SortedAnswers sorted =
          phase.mix().has(Operation.SEEK, Operation.RANGE) ? new SortedAnswers(truth) : null;
      for (int thread = 0; thread < threads.size(); thread++) {
        OperationStream stream = new OperationStream(new Share(scenario, seed, stage, thread));
        right &=
            fingerprint(stream, threads.get(thread).operations(), sorted)
                == threads.get(thread).fingerprint();
      }
    }
    if (!right) {
      throw new WrongAnswer(
          "the reads of phase "
              + Names.quote(phase.name())
              + " differ from a replay: a key was missed, or a deleted key or an old value was returned");
    }
  }

  private long fingerprint(
      OperationStream stream, long operations, @Nullable SortedAnswers sorted) {
    long fingerprint = 0;
    for (long left = operations; left > 0; left--) {
      Operation operation = stream.next();
      if (operation == Operation.GET) {
        Bytes value = truth.valueAt(stream.index());
        long id = truth.keys().id(stream.index());
        fingerprint =
            Fingerprints.chain(
                fingerprint,
                value == null ? Fingerprints.ABSENT : Fingerprints.ofAnswer(id, value));
      } else if (operation != Operation.GET_MISSING) {
        fingerprint =
            Fingerprints.chain(
                fingerprint, requireNonNull(sorted).from(stream.index(), stream.rows()));
      }
      progress.run();
    }
    return fingerprint;
  }
}
