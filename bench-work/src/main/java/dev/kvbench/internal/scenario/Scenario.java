package dev.kvbench.internal.scenario;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Ability;
import java.io.Serializable;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An optional load, then measured phases. Together they are its <em>stages</em>: the load is stage
 * 0, and the phases count from 1.
 *
 * @param cold whether the store's files are evicted from the page cache before each phase
 */
public record Scenario(
    String name,
    Dataset data,
    @Nullable Phase load,
    Prepare prepare,
    List<Phase> phases,
    boolean cold)
    implements Serializable {
  /** The most phases that a scenario has. */
  public static final int MOST_PHASES = 32;

  /** Returns what it replays, or null if its work is generated. */
  public @Nullable Excerpt trace() {
    return data.values() instanceof Excerpt trace ? trace : null;
  }

  /** Returns the number of the first stage: 0 with a load, else 1. */
  public int firstStage() {
    return load == null ? 1 : 0;
  }

  /** Returns the number of the last stage. */
  public int lastStage() {
    return phases.size();
  }

  /** Returns the load or a phase. */
  public Phase stage(int stage) {
    return stage == 0 ? requireNonNull(load) : phases.get(stage - 1);
  }

  /**
   * Returns this scenario with other phases.
   *
   * @throws IllegalArgumentException if that could not be run or checked
   */
  public Scenario with(List<Phase> changed) {
    Scenario scenario = new Scenario(name, data, load, prepare, List.copyOf(changed), cold);
    ScenarioRules.check(scenario);
    return scenario;
  }

  /** Returns whether any measured phase has one of these operations. */
  public boolean has(Operation... operations) {
    return phases.stream().anyMatch(phase -> phase.mix().has(operations));
  }

  /** Returns how many operations in a row a stage gives each key. */
  public int operationsPerKey(int stage) {
    return stage == 0 ? 1 : data.operationsPerKey();
  }

  /** Returns how many keys a stage picks at most. */
  public long picks(int stage) {
    return (stage(stage).extent().operations() - 1) / operationsPerKey(stage) + 1;
  }

  /** Returns the most threads of any stage. */
  public int mostThreads() {
    return IntStream.rangeClosed(firstStage(), lastStage())
        .map(each -> stage(each).threads())
        .max()
        .orElseThrow();
  }

  /** Returns the optional abilities of an engine that any phase uses. */
  public List<Ability> abilities() {
    Stream<Ability> ofTrace =
        trace() != null && has(Operation.RANGE)
            ? Stream.of(Ability.BOUNDED_CURSOR)
            : Stream.empty();
    return Stream.concat(phases.stream().flatMap(phase -> phase.abilities().stream()), ofTrace)
        .distinct()
        .toList();
  }

  /**
   * Returns how many of the first keys are accounts. Any other write would spoil their sum, so
   * beside such writes they are half of the keys.
   */
  public long accounts() {
    if (!has(Operation.TRANSFER)) {
      return 0;
    }
    boolean shared =
        has(
            Operation.PUT,
            Operation.READ_MODIFY_WRITE,
            Operation.MERGE,
            Operation.DELETE,
            Operation.DELETE_RANGE);
    return shared ? data.keys() / 2 : data.keys();
  }

  /** Returns how many keys in a row, within a window, one write of a stage may change. */
  public long groupSize(int stage) {
    Phase phase = stage(stage);
    KeyParts parts = data.keyParts();
    if (!phase.mix().has(Operation.DELETE_RANGE)) {
      return 1;
    }
    return parts == null
        ? phase.rangeSize().max()
        : parts.lanes(parts.ofRangeDelete(phase.prefixes().parts()));
  }

  /** Returns the number of {@linkplain #groupSize groups} of keys that are no accounts. */
  public long groups(int stage) {
    long size = groupSize(stage);
    return (data.lanes() - accounts() + size - 1) / size;
  }

  /** Returns how many ids in a row, present or not, share one of a stage's prefixes. */
  public long prefixSpan(int stage) {
    Phase phase = stage(stage);
    KeyParts parts = data.keyParts();
    return parts == null
        ? Prefixes.decimalSpan(phase.rangeSize().max())
        : parts.span(phase.prefixes().parts());
  }

  /** Returns whether any stage draws its keys part by part. */
  public boolean picksByParts() {
    return IntStream.rangeClosed(firstStage(), lastStage())
        .anyMatch(each -> stage(each).access().pattern() == KeyPattern.PARTS);
  }

  /** Returns the size of the key space with the windows that it has gained after a stage. */
  public long grownKeys(int stage) {
    return data.keys() + Growth.of(this, stage).most() * data.lanes();
  }

  /** Returns its size in the end, had each phase done so many operations. */
  public long grownKeys(IntToLongFunction operationsOfStage) {
    long windows = 0;
    for (int stage = 1; stage <= lastStage(); stage++) {
      if (Growth.passesIn(stage(stage))) {
        windows = Growth.of(this, stage).windowsAfter(operationsOfStage.applyAsLong(stage));
      }
    }
    return data.keys() + windows * data.lanes();
  }

  /** Returns whether a stage is sure to pick no key twice. */
  public boolean picksDistinctKeys(int stage) {
    return takesKeysInTurn(stage) && picks(stage) <= data.keys();
  }

  /** Returns whether a stage may put a key more than once. */
  public boolean repeatsPuts(int stage) {
    return overwrites(stage) || (stage(stage).mix().puts() && operationsPerKey(stage) > 1);
  }

  /** Returns whether several threads of a stage may put the same key. */
  public boolean racesPuts(int stage) {
    return overwrites(stage) && stage(stage).threads() > 1 && !stage(stage).mix().orderMatters();
  }

  private boolean overwrites(int stage) {
    return stage(stage).mix().has(Operation.PUT, Operation.READ_MODIFY_WRITE)
        && !picksDistinctKeys(stage);
  }

  private boolean takesKeysInTurn(int stage) {
    return stage(stage).access().pattern().eachKeyOnce()
        && !stage(stage).mix().has(Operation.DELETE_RANGE)
        && (stage == 0 || accounts() == 0);
  }

  /** Returns n if a stage does one operation to exactly the indexes below n, else 0. */
  public long covers(int stage) {
    Phase phase = stage(stage);
    KeyPattern pattern = phase.access().pattern();
    if (phase.extent().duration() != null
        || phase.mix().weights().size() > 1
        || !takesKeysInTurn(stage)) {
      return 0;
    }
    return picks(stage) >= data.keys() || pattern.isAscending()
        ? Math.min(picks(stage), data.keys())
        : 0;
  }

  /** Returns the first index that neither the key space nor an insert before this stage takes. */
  public long firstFreeIndex(int stage) {
    long index = data.keys();
    for (Phase phase : phases.subList(0, Math.max(0, stage - 1))) {
      if (phase.mix().has(Operation.INSERT)) {
        index += phase.extent().mostOperations() + (long) phase.threads() * data.operationsPerKey();
      }
    }
    return index;
  }

  /** Returns a bound on the indexes of all stages. */
  long indexLimit() {
    return firstFreeIndex(lastStage() + 1);
  }
}
