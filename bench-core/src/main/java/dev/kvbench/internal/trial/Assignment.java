package dev.kvbench.internal.trial;

import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One trial to run.
 *
 * @param seed the same for every contender of a repeat
 * @param shard the shard that it belongs to, if the run has shards
 */
public record Assignment(
    PlannedScenario planned, Contender contender, int repeat, long seed, @Nullable String shard) {
  StoreSpec store() {
    return planned.storeOf(contender);
  }

  Trial succeeded(
      Figures figures,
      @Nullable Long databaseBytes,
      @Nullable StoredData data,
      List<String> warnings) {
    Measurement measurement = figures.measurement();
    EngineFacts engine = measurement.engine();
    return new Trial(
        planned.name(),
        contender.label(),
        contender.engine(),
        engine.version(),
        repeat,
        Status.OK,
        null,
        null,
        engine.keepsData(),
        planned.parameters(),
        engine.settings(),
        figures.seconds(),
        figures.settledSeconds(),
        figures.phases(),
        figures.totals(),
        figures.resources(databaseBytes, data),
        data,
        measurement.statistics(),
        Stream.concat(TrialWarnings.of(planned.scenario(), measurement).stream(), warnings.stream())
            .toList(),
        shard,
        null);
  }

  Trial failed(Status status, String message, @Nullable String log, @Nullable EngineFacts engine) {
    return new Trial(
        planned.name(),
        contender.label(),
        contender.engine(),
        engine == null ? null : engine.version(),
        repeat,
        status,
        message,
        log,
        true,
        planned.parameters(),
        engine == null ? store().settings() : engine.settings(),
        null,
        null,
        List.of(),
        Map.of(),
        null,
        null,
        Map.of(),
        List.of(),
        shard,
        null);
  }
}
