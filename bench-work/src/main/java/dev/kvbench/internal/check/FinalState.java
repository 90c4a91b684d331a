package dev.kvbench.internal.check;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.result.StoredData;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Compares a reopened store with what it must hold: all of it by a scan, and a sample by gets. */
final class FinalState {
  private static final int SAMPLED_GETS = 1000;
  private static final int PAGE_ROWS = 1000;
  private static final String REOPENED = "after reopening, ";

  private final Truth truth;
  private final long keySpace;
  private final Runnable progress;

  FinalState(Truth truth, long keySpace, Runnable progress) {
    this.truth = truth;
    this.keySpace = keySpace;
    this.progress = progress;
  }

  StoredData check(KvStore store) {
    Tally expected = new Tally();
    truth.forEach((id, value) -> expected.add(truth.keys().key(id), value));
    try (Session session = store.session()) {
      StoredData found = scan(session);
      if (!found.equals(expected.total())) {
        truth.forEach((id, value) -> checkGet(session, id, value));
        throw new WrongAnswer(
            REOPENED
                + "a scan finds "
                + found.keys()
                + " keys where "
                + expected.keys
                + " must be"
                + (found.keys() == expected.keys ? ", but not the same ones" : ""));
      }
      for (long index = 0; index < keySpace; index += keySpace / SAMPLED_GETS + 1) {
        checkGet(session, truth.keys().id(index), truth.valueAt(index));
      }
      return found;
    }
  }

  private StoredData scan(Session session) {
    Tally tally = new Tally();
    Rows rows = new Rows();
    long leastRank = Long.MIN_VALUE;
    try (Cursor cursor = session.cursor()) {
      while (cursor.next(PAGE_ROWS, rows) > 0) {
        while (rows.next()) {
          long id = truth.keys().idOf(rows.key());
          if (id == Keys.FOREIGN || truth.keys().rank(id) < leastRank) {
            throw new WrongAnswer(
                REOPENED
                    + "a scan finds "
                    + WrongAnswer.show(rows.key())
                    + (id == Keys.FOREIGN ? ", which was never written" : " out of order"));
          }
          leastRank = truth.keys().rank(id) + 1;
          tally.add(rows.key(), rows.value());
        }
        progress.run();
      }
    }
    return tally.total();
  }

  private void checkGet(Session session, long id, @Nullable Bytes expected) {
    Bytes key = truth.keys().key(id);
    Bytes value = new Bytes();
    boolean found = session.get(key, value);
    if (expected == null ? found : !found || !Arrays.equals(value.toArray(), expected.toArray())) {
      throw new WrongAnswer(
          REOPENED
              + WrongAnswer.show(key)
              + (expected == null
                  ? " is there, but must not be"
                  : found ? " has a wrong or old value" : " is missing"));
    }
  }

  private static final class Tally {
    private long keys;
    private long bytes;
    private long digest;

    void add(Bytes key, Bytes value) {
      keys++;
      bytes += (long) key.length() + value.length();
      digest += Fingerprints.ofRow(key, value);
    }

    StoredData total() {
      return new StoredData(keys, bytes, HexFormat.of().toHexDigits(digest));
    }
  }
}
