package dev.kvbench.bench;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.ObjectStoreUse;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.StoredData;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One contender running one scenario once, in a process of its own. results.json has more of it.
 */
public final class Trial {
  private final dev.kvbench.internal.result.Trial stored;

  Trial(dev.kvbench.internal.result.Trial stored) {
    this.stored = stored;
  }

  /** Returns the scenario's name. */
  public String scenario() {
    return stored.scenario();
  }

  /** Returns the contender's label. */
  public String contender() {
    return stored.contender();
  }

  /** Returns the repeat, counted from 1. */
  public int repeat() {
    return stored.repeat();
  }

  /** Returns how it ended. */
  public Status status() {
    return Status.valueOf(stored.status().name());
  }

  /** Returns the cause of any status but ok. */
  public Optional<String> message() {
    return Optional.ofNullable(stored.message());
  }

  /** Returns the engine's effective settings. */
  public Map<String, String> settings() {
    return Collections.unmodifiableMap(stored.settings());
  }

  /** Returns the figures of each operation in each phase. */
  public List<Measurement> measurements() {
    return stored.phases().stream()
        .flatMap(
            phase ->
                phase.operations().entrySet().stream()
                    .map(each -> new Measurement(phase.name(), each.getKey(), each.getValue())))
        .toList();
  }

  /** Returns the most memory that the process held. */
  public Optional<Long> peakRssBytes() {
    return Optional.ofNullable(stored.resources()).map(Resources::peakRssBytes);
  }

  /** Returns the store's size on disk in the end. */
  public Optional<Long> databaseBytes() {
    return Optional.ofNullable(stored.resources()).map(Resources::databaseBytes);
  }

  /** Returns the bytes written to disk for each byte written to the store. */
  public Optional<Double> writeAmplification() {
    return Optional.ofNullable(stored.resources()).map(Resources::writeAmplification);
  }

  /** Returns its requests to an object store by kind, such as {@code get}; none if it used none. */
  public Map<String, Long> objectStoreRequests() {
    return Optional.ofNullable(stored.objectStore()).map(ObjectStoreUse::requests).orElse(Map.of());
  }

  /** Returns what those requests cost at the prices in the contender's settings. */
  public Optional<Double> objectStoreCost() {
    return Optional.ofNullable(stored.objectStore()).map(ObjectStoreUse::cost);
  }

  /**
   * Returns a hash of what the store held in the end. Equal work gives the same on every engine.
   */
  public Optional<String> digest() {
    return Optional.ofNullable(stored.data()).map(StoredData::digest);
  }

  /** Returns one line with its name, and its speeds or why it has none. */
  @Override
  public String toString() {
    String outcome =
        status() == Status.OK ? speeds() + limit() : stored.status() + ": " + stored.message();
    return scenario() + " " + contender() + " #" + repeat() + ": " + outcome;
  }

  private String limit() {
    Optional<LatencyLimit> limit = LatencyLimit.of(stored.parameters());
    if (limit.isEmpty() || Search.rate(stored) == 0) {
      return "";
    }
    long nanos = limit.get().latencyIn(Search.phase(stored).orElseThrow()).orElse(0);
    return "; at %s/s %s is %s: %s"
        .formatted(
            Formats.rate(Search.rate(stored)),
            limit.get().percentile(),
            Formats.nanos((double) nanos),
            Search.misses(stored) ? "missed" : "met");
  }

  private String speeds() {
    Contest alone = new Contest(List.of(stored), List.of(contender()), contender());
    return alone.figures().stream()
        .map(
            figure ->
                alone.label(figure)
                    + " "
                    + Formats.rate(figure.in(stored).orElseThrow().perSecond())
                    + "/s")
        .collect(Collectors.joining(", "));
  }
}
