package dev.kvbench.internal.replay;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Capability;
import dev.kvbench.api.EngineInfo;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Audit;
import dev.kvbench.internal.source.Source;
import dev.kvbench.internal.source.Work;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** One store's pass over the tapes. */
final class TraceWork implements Work {
  private final Scenario scenario;
  private final Tapes tapes;
  private final double speed;
  private final boolean checked;
  private final Baton baton;

  TraceWork(Scenario scenario, Tapes tapes, double speed, EngineInfo engine) {
    this.scenario = scenario;
    this.tapes = tapes;
    this.speed = speed;
    checked = !engine.has(Capability.DISCARDS_DATA);
    baton = new Baton(scenario.stage(1).threads());
  }

  @Override
  public Scenario scenario() {
    return scenario;
  }

  @Override
  public Source source(int stage, int thread) {
    return stage == 0
        ? new TapeSource(tapes.load(), 0, new Baton(1), 0, checked)
        : new TapeSource(tapes.thread(thread), thread, baton, speed, checked);
  }

  @Override
  public void abandon() {
    baton.abandon();
  }

  @Override
  public Audit audit() {
    try {
      List<String> notes = new ArrayList<>(requireNonNull(scenario.trace()).notes());
      notes.addAll(Files.readAllLines(tapes.notes()));
      return new TraceAudit(
          tapes.end().toString(), checked && scenario.stage(1).mix().reads(), notes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
