package dev.kvbench.internal.replay;

import dev.kvbench.api.EngineInfo;
import dev.kvbench.internal.scenario.Excerpt;
import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Prepare;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Origin;
import dev.kvbench.internal.source.Work;
import dev.kvbench.internal.store.StoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Work that comes from a trace. It is the same in every repeat. */
public final class TraceOrigin implements Origin {
  private final Scenario scenario;
  private final Excerpt excerpt;
  private final Tapes tapes;

  /** Makes one that keeps its tapes under {@code shared}. */
  public TraceOrigin(Scenario scenario, Excerpt excerpt, Path shared) {
    this.scenario = scenario;
    this.excerpt = excerpt;
    tapes = new Tapes(shared.resolve(excerpt.content() + "-" + scenario.stage(1).threads()));
  }

  @Override
  public Scenario scenario() {
    return scenario;
  }

  @Override
  public boolean isPrepared() {
    return Files.exists(tapes.notes());
  }

  @Override
  public void prepare(Runnable progress) throws IOException {
    prepare(progress, Dealer.USUAL_ROUND);
  }

  /** Prepares with rounds of so many operations, beyond two of which no thread runs ahead. */
  public void prepare(Runnable progress, int roundOperations) throws IOException {
    // What a failed attempt left.
    StoreFiles.delete(tapes.folder());

    new Preparation(scenario, excerpt, roundOperations, progress).write(tapes);
  }

  @Override
  public Work load(EngineInfo engine) {
    return phases(engine);
  }

  @Override
  public Work phases(EngineInfo engine) {
    return new TraceWork(scenario, tapes, excerpt.speed(), engine);
  }

  @Override
  public Work rehearsal(EngineInfo engine, Duration perPhase) {
    Phase phase = scenario.stage(1).resized(new Extent(Extent.UNCOUNTED, perPhase, 0), 1);
    Phase load = TraceScenario.load(1, Mix.of(Operation.PUT));
    return new TraceWork(
        new Scenario(scenario.name(), scenario.data(), load, Prepare.NONE, List.of(phase), false),
        tapes.rehearsal(),
        0,
        engine);
  }
}
