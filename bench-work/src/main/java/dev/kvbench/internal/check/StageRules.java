package dev.kvbench.internal.check;

import dev.kvbench.api.Ability;
import dev.kvbench.internal.generate.Expectation;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.PageTemplate;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import org.jspecify.annotations.Nullable;

/** What the threads of one stage check their answers against, and which are left to the replay. */
public final class StageRules {
  private final Expectation expected;
  private final boolean exact;
  private final boolean getsReplayed;
  private final boolean rowsReplayed;
  private final boolean rowsFromTheStart;

  /** The ids of the first and the last key that are surely there, of keys that sort otherwise. */
  private final long[] outermost;

  private final @Nullable PageTemplate forwardPages;
  private final @Nullable PageTemplate backwardPages;

  /** Works out the rules; {@code snapshotCursors} says that a cursor sees no later write. */
  public StageRules(Generator generator, int stage, boolean snapshotCursors) {
    Phase phase = generator.scenario().stage(stage);
    Mix mix = phase.mix();
    Keys keys = generator.keys();
    expected = Expectation.during(generator.scenario(), stage, generator.versions());
    exact = expected.isExact();
    boolean oneOutcome = !mix.writes() || phase.threads() == 1;
    boolean cursorsLag = mix.writes() && !phase.freshCursors();
    // Where the order of writes matters a key has one writer, whose read-modify-writes race no one.
    boolean getsOwnKeys =
        mix.orderMatters()
            && mix.has(Operation.READ_MODIFY_WRITE)
            && !mix.has(Operation.GET, Operation.MULTI_GET, Operation.TRANSFER);
    getsReplayed = (oneOutcome || getsOwnKeys) && !exact && mix.reads();
    rowsReplayed =
        oneOutcome
            && mix.walks()
            && !(exact && keys.isOrdered())
            && (!cursorsLag || snapshotCursors);
    rowsFromTheStart = rowsReplayed && cursorsLag;
    outermost =
        mix.walks() && !keys.isOrdered() ? outermost(keys, expected.present()) : new long[0];
    boolean paged = exact && mix.walks() && expected.present() > 0;
    long version = Long.numberOfTrailingZeros(expected.codes());
    forwardPages = paged ? generator.pageTemplate(version, false) : null;
    backwardPages =
        paged && phase.abilities().contains(Ability.REVERSE_CURSOR)
            ? generator.pageTemplate(version, true)
            : null;
  }

  private static long[] outermost(Keys keys, long present) {
    long[] ids = present == 0 ? new long[0] : new long[] {keys.id(0), keys.id(0)};
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    for (long index = 0; index < present; index++) {
      long id = keys.id(index);
      long rank = keys.rank(id);
      ids[0] = rank < least ? id : ids[0];
      ids[1] = rank > most ? id : ids[1];
      least = Math.min(least, rank);
      most = Math.max(most, rank);
    }
    return ids;
  }

  Expectation expected() {
    return expected;
  }

  /** Whether the scenario alone says what every key holds. */
  boolean isExact() {
    return exact;
  }

  /** Whether each get has one right answer, which only a replay knows. */
  boolean replaysGets() {
    return getsReplayed;
  }

  /** The same for the rows of cursors. */
  boolean replaysRows() {
    return rowsReplayed;
  }

  /** Whether those cursors see the store as the stage found it. */
  boolean readsRowsFromTheStart() {
    return rowsFromTheStart;
  }

  /** Returns the quick check of whole pages, where the scenario alone says what they hold. */
  @Nullable PageTemplate pages(boolean backwards) {
    return backwards ? backwardPages : forwardPages;
  }

  long[] outermost() {
    return outermost;
  }
}
