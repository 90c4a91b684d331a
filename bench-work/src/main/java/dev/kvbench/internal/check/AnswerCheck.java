package dev.kvbench.internal.check;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Rows;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.Share;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.generate.ValuePool;
import dev.kvbench.internal.generate.Words;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import org.jspecify.annotations.Nullable;

/** Checks one thread's answers as they come, without allocating. */
public final class AnswerCheck {
  private static final long NONE = -1;

  private final Keys keys;
  private final ValueMaker values;
  private final long present;
  private final long limit;
  private final int[] versions;
  private final boolean merged;
  private final boolean replayed;
  private final boolean ordered;
  private final long lastPresentRank;
  private final int ownVersion;
  private final boolean putsStand;

  /** The version of every row, where rows follow their ids and need no replay; else none. */
  private final int onlyVersion;

  private final @Nullable RecentWrites recent;
  private long fingerprint;
  private long rowsFingerprint;
  private long leastRank;
  private long requiredId;

  /** Makes the check for one thread, with keys and values of its own. */
  public AnswerCheck(StageRules rules, Share share, ValuePool pool) {
    Expectation expected = rules.expected();
    Mix mix = share.phase().mix();
    keys = Keys.of(share.scenario().data());
    values = new ValueMaker(pool);
    present = expected.present();
    limit = expected.limit();
    versions = expected.versions().stream().mapToInt(Integer::intValue).toArray();
    merged = expected.merged();
    replayed = rules.isReplayed();
    ordered = keys.isOrdered();
    onlyVersion =
        ordered && !merged && !replayed && versions.length == 1 ? versions[0] : ValueMaker.NO_VALUE;
    lastPresentRank = rules.lastPresentRank();
    ownVersion = ValueMaker.versionOf(share.stage());
    putsStand = share.phase().batchSize() == 1 && !mix.has(Operation.DELETE);
    // Other threads write the same to a key or leave it alone, so its last write here decides.
    boolean oneOutcome = mix.writes() && !mix.has(Operation.MERGE);
    recent =
        oneOutcome && mix.has(Operation.GET, Operation.READ_MODIFY_WRITE)
            ? new RecentWrites()
            : null;
  }

  /** Returns where to note this thread's writes, if its reads are held to them. */
  public @Nullable RecentWrites recentWrites() {
    return recent;
  }

  /** Checks a get; {@code written} says that this thread is known to have written the key. */
  public void get(long index, long id, boolean written, boolean found, Bytes value) {
    boolean deleted = recent != null && recent.has(index, true);
    if (deleted || (recent != null && ((written && putsStand) || recent.has(index, false)))) {
      if (deleted ? found : !found || !values.isValue(value, id, ownVersion)) {
        throw wrong("get of", id, "missed this thread's own acknowledged write");
      }
    } else if (found) {
      checkValue("get of", index, id, value);
    } else if (index < present) {
      throw wrong("get of", id, "found nothing, but the key was written");
    }
    if (replayed) {
      fingerprint =
          Fingerprints.chain(
              fingerprint, found ? Fingerprints.ofAnswer(id, value) : Fingerprints.ABSENT);
    }
  }

  /** Checks a get of a key that is never written. */
  public void missing(Bytes key, boolean found) {
    if (found) {
      throw new WrongAnswer(
          "get of " + WrongAnswer.show(key) + " found a key that was never written");
    }
  }

  /** Begins the rows from the key with this index. */
  public void beginRows(long index, long id) {
    leastRank = keys.rank(id);
    requiredId = index < present ? id : NONE;
    rowsFingerprint = 0;
  }

  /** Begins the rows from the start of the store. */
  public void beginRows() {
    leastRank = ordered ? 0 : Long.MIN_VALUE;
    requiredId = ordered && present > 0 ? 0 : NONE;
    rowsFingerprint = 0;
  }

  /**
   * Takes a whole page, standing on its first row, if it holds just the rows that must come and all
   * have the first one's sizes. Any other page is for {@link #row}, which is slower.
   */
  public boolean page(Rows rows) {
    long first = requiredId;
    int count = rows.size();
    if (onlyVersion == ValueMaker.NO_VALUE || first == NONE || count < 2) {
      return false;
    }
    Bytes key = rows.key();
    Bytes value = rows.value();
    int stride = Packed.ROW_HEADER + key.length() + value.length();
    if (first + count > present
        || !haveEqualHeaders(key.array(), key.offset() - Packed.ROW_HEADER, stride, count)
        || !keys.areKeys(key, stride, first, count)
        || !values.areValues(value, stride, first, count, onlyVersion)) {
      return false;
    }
    leastRank = first + count;
    requiredId = leastRank < present ? leastRank : NONE;
    return true;
  }

  private static boolean haveEqualHeaders(byte[] page, int first, int stride, int count) {
    if (first + (long) stride * count > page.length) {
      return false;
    }
    long header = Words.get(page, first);
    long differences = 0;
    for (int row = 1; row < count; row++) {
      differences |= Words.get(page, first + row * stride) ^ header;
    }
    return differences == 0;
  }

  /** Checks the next row. */
  public void row(Bytes key, Bytes value) {
    long id = keys.idOf(key);
    if (id == Keys.FOREIGN) {
      throw new WrongAnswer(
          "a cursor returned " + WrongAnswer.show(key) + ", a key that was never written");
    }
    if (id != requiredId && requiredId != NONE) {
      throw wrong("a cursor returned " + WrongAnswer.show(key) + " where", requiredId, "must be");
    }
    long rank = ordered ? id : keys.rank(id);
    if (rank < leastRank) {
      throw wrong("a cursor returned", id, "out of order");
    }
    checkValue("the row", ordered ? id : NONE, id, value);
    leastRank = rank + 1;
    requiredId = ordered && id + 1 < present ? id + 1 : NONE;
    if (replayed) {
      rowsFingerprint += Fingerprints.ofAnswer(id, value);
    }
  }

  /** Ends the rows; {@code atEnd} says that the cursor claimed the store has no more. */
  public void endRows(boolean atEnd) {
    if (atEnd && present > 0 && leastRank <= lastPresentRank) {
      throw requiredId == NONE
          ? new WrongAnswer("a cursor ended before the last key")
          : wrong("a cursor ended early:", requiredId, "must come next");
    }
    fingerprint = Fingerprints.chain(fingerprint, rowsFingerprint);
  }

  /** Returns the fingerprint of all answers so far, for the replay. */
  public long fingerprint() {
    return fingerprint;
  }

  private void checkValue(String what, long index, long id, Bytes value) {
    if (index >= limit || limit == 0) {
      throw wrong(what, id, "has a value, but the key was deleted or never written");
    }
    for (int version : versions) {
      if (merged ? values.isMerged(value, id, version) : values.isValue(value, id, version)) {
        return;
      }
    }
    throw wrong(what, id, "has " + value.length() + " bytes that are not this key's value");
  }

  private WrongAnswer wrong(String before, long id, String after) {
    return new WrongAnswer(before + " " + WrongAnswer.show(keys.key(id)) + " " + after);
  }
}
