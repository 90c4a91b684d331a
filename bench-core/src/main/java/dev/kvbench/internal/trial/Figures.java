package dev.kvbench.internal.trial;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.loop.StageOutcome;
import dev.kvbench.internal.machine.TimeMeter;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.result.ObjectStoreUse;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.PhaseResult;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns what was measured and observed into a trial's figures. */
record Figures(Scenario scenario, Measurement measurement, Observer observer) {
  double seconds() {
    return seconds(sum(StageOutcome::nanos));
  }

  double settledSeconds() {
    long settling =
        measurement.phases().stream()
            .map(Measurement.Timed::settleNanos)
            .filter(Objects::nonNull)
            .mapToLong(Long::longValue)
            .sum();
    return seconds(sum(StageOutcome::nanos) + settling + measurement.finalSettleNanos());
  }

  List<PhaseResult> phases() {
    return IntStream.range(0, scenario.phases().size()).mapToObj(this::phase).toList();
  }

  /** Returns each operation over the phases that have it, without the histograms. */
  Map<String, OperationResult> totals() {
    Map<String, OperationResult> totals = new LinkedHashMap<>();
    measurement
        .phases()
        .forEach(
            timed ->
                timed
                    .outcome()
                    .metersByName()
                    .keySet()
                    .forEach(name -> totals.computeIfAbsent(name, this::total)));
    return totals;
  }

  Resources resources(@Nullable Long databaseBytes, @Nullable StoredData data) {
    bucket().ifPresent(use -> observer.whole().movedInBucket(use.sentBytes(), use.receivedBytes()));
    return observer
        .whole()
        .resources(
            observer.baselineRssBytes(),
            sum(StageOutcome::submittedBytes),
            sum(StageOutcome::returnedBytes),
            databaseBytes,
            data == null ? 0 : data.bytes());
  }

  private Optional<ObjectStoreUse> bucket() {
    return ObjectStoreUse.of(measurement.statistics(), Map.of(), null);
  }

  private PhaseResult phase(int index) {
    Phase phase = scenario.phases().get(index);
    Measurement.Timed timed = measurement.phases().get(index);
    StageOutcome outcome = timed.outcome();
    Observer.Seen seen = observer.phase(index);
    // Requests are counted for the whole trial alone.
    bucket().ifPresent(use -> seen.usage().movedInBucket(null, null));
    Double settled = settledSeconds(List.of(timed));
    Function<Meter, OperationResult> figures =
        meter -> meter.result(seconds(outcome.nanos()), settled, phase.checksum());
    Map<String, OperationResult> operations = new LinkedHashMap<>();
    outcome
        .metersByName()
        .forEach(
            (name, meters) ->
                operations.put(
                    name,
                    figures.apply(Meter.sum(meters)).writtenAs(parts(outcome, name, figures))));
    return new PhaseResult(
        phase.name(),
        phase.threads(),
        seconds(outcome.nanos()),
        settled,
        operations,
        seen.usage()
            .resources(
                observer.baselineRssBytes(),
                outcome.submittedBytes(),
                outcome.returnedBytes(),
                null,
                0),
        seen.series().samples(),
        phase.extent().rate() > 0 ? phase.extent().rate() : null,
        outcome.allocatedBytes(),
        measurement.audit().checkedShare(index + 1),
        timed.heap(),
        seen.time()
            .perOperation(
                new TimeMeter.Inside(
                    timed.notes().roles(),
                    operations.values().stream().mapToLong(OperationResult::count).sum(),
                    outcome.threadNanos(),
                    timed.settleNanos() != null && timed.settleNanos() > 0,
                    timed.notes().stallMicros())));
  }

  private OperationResult total(String name) {
    List<Measurement.Timed> phases =
        measurement.phases().stream()
            .filter(timed -> timed.outcome().metersByName().containsKey(name))
            .toList();
    Meter meter =
        Meter.sum(
            phases.stream()
                .flatMap(timed -> requireNonNull(timed.outcome().metersByName().get(name)).stream())
                .toList());
    double seconds = seconds(phases.stream().mapToLong(timed -> timed.outcome().nanos()).sum());
    return meter
        .result(
            seconds, settledSeconds(phases), scenario.phases().stream().anyMatch(Phase::checksum))
        .withoutHistograms();
  }

  /** Returns the operations that results count under a name, unless that name says it all. */
  private static Map<String, OperationResult> parts(
      StageOutcome outcome, String name, Function<Meter, OperationResult> figures) {
    Map<String, OperationResult> parts = new LinkedHashMap<>();
    outcome
        .meters()
        .forEach(
            (operation, meter) -> {
              if (operation.resultName().equals(name)) {
                parts.put(Names.of(operation), figures.apply(meter));
              }
            });
    if (parts.size() == 1) {
      parts.remove(name);
      parts.replaceAll((part, sole) -> sole.withoutHistograms());
    }
    return parts;
  }

  private static @Nullable Double settledSeconds(List<Measurement.Timed> phases) {
    long nanos = 0;
    for (Measurement.Timed timed : phases) {
      Long settleNanos = timed.settleNanos();
      if (settleNanos == null) {
        return null;
      }
      nanos += timed.outcome().nanos() + settleNanos;
    }
    return seconds(nanos);
  }

  private long sum(ToLongFunction<StageOutcome> figure) {
    return measurement.phases().stream().map(Measurement.Timed::outcome).mapToLong(figure).sum();
  }

  private static double seconds(long nanos) {
    return (double) nanos / 1e9;
  }
}
