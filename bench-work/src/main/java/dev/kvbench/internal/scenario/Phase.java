package dev.kvbench.internal.scenario;

import dev.kvbench.api.Ability;
import java.io.Serializable;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;

/**
 * A weighted mix of operations, run by threads that start together.
 *
 * @param batchSize the writes that a thread collects before it applies them
 * @param readBatch the keys that a thread collects for one multi-get
 * @param freshCursors whether each seek and range opens a cursor of its own
 * @param settle whether the next phase waits for the flushes and compactions that this one caused
 * @param checksum whether a scan sums the 4-byte windows of its values
 */
public record Phase(
    String name,
    Mix mix,
    Access access,
    Extent extent,
    int threads,
    int batchSize,
    int readBatch,
    Sizes rangeSize,
    Prefixes prefixes,
    boolean freshCursors,
    boolean settle,
    boolean checksum)
    implements Serializable {

  /** Returns this phase with another extent and number of threads. */
  public Phase resized(Extent newExtent, int newThreads) {
    return new Phase(
        name,
        mix,
        access,
        newExtent,
        newThreads,
        batchSize,
        readBatch,
        rangeSize,
        prefixes,
        freshCursors,
        settle,
        checksum);
  }

  /** Returns a copy under another name, which the next phase follows without settling. */
  public Phase leadingIn(String newName, Extent newExtent) {
    return new Phase(
        newName,
        mix,
        access,
        newExtent,
        threads,
        batchSize,
        readBatch,
        rangeSize,
        prefixes,
        freshCursors,
        false,
        checksum);
  }

  /** Returns the optional abilities of an engine that the phase uses. */
  public Set<Ability> abilities() {
    Set<Ability> abilities = EnumSet.noneOf(Ability.class);
    mix.weights().keySet().stream()
        .map(Operation::ability)
        .filter(Objects::nonNull)
        .forEach(abilities::add);
    if (mix.has(Operation.PREFIX) && prefixes.descending()) {
      abilities.add(Ability.REVERSE_CURSOR);
    }
    return abilities;
  }
}
