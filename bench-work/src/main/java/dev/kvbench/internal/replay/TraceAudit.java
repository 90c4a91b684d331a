package dev.kvbench.internal.replay;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.source.Audit;
import dev.kvbench.internal.source.WrongAnswer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares a store with the model's last state: every row by a scan, and a sample by gets. */
record TraceAudit(String endTape, boolean hadAnswers, List<String> warnings) implements Audit {
  private static final int SAMPLED_GETS = 1000;
  private static final int PAGE_ROWS = 1000;
  private static final String SCAN = "after the replay, a scan";

  @Override
  public @Nullable Double checkedShare(int stage) {
    return hadAnswers ? 1.0 : null;
  }

  @Override
  public StoredData check(KvStore store, Runnable progress) {
    try (Session session = store.session()) {
      StoredData data = scan(session, progress);
      get(session, progress);
      return data;
    }
  }

  private StoredData scan(Session session, Runnable progress) {
    Print print = new Print();
    Bytes key = new Bytes();
    Rows rows = new Rows();
    long bytes = 0;
    long digest = 0;
    try (TapeReader tape = new TapeReader(Path.of(endTape));
        Cursor cursor = session.cursor()) {
      for (long left = tape.records(); left > 0; left--) {
        tape.next();
        tape.bytes(key);
        long right = tape.number();
        if (!advance(cursor, rows)) {
          throw new WrongAnswer(SCAN, "no more rows", WrongAnswer.show(key));
        }
        if (!Arrays.equals(rows.key().toArray(), key.toArray())) {
          throw new WrongAnswer(SCAN, WrongAnswer.show(rows.key()), WrongAnswer.show(key));
        }
        long value = print.of(rows.value());
        if (value != right) {
          throw Print.wrong(SCAN + " at " + WrongAnswer.show(key), value, right);
        }
        bytes += (long) key.length() + rows.value().length();
        digest = print.row(digest, key, value);
        progress.run();
      }
      if (advance(cursor, rows)) {
        throw new WrongAnswer(SCAN, WrongAnswer.show(rows.key()), "no more rows");
      }
      return new StoredData(tape.records(), bytes, HexFormat.of().toHexDigits(digest));
    }
  }

  private static boolean advance(Cursor cursor, Rows rows) {
    return rows.next() || (cursor.next(PAGE_ROWS, rows) > 0 && rows.next());
  }

  private void get(Session session, Runnable progress) {
    Print print = new Print();
    Bytes key = new Bytes();
    Bytes value = new Bytes();
    try (TapeReader tape = new TapeReader(Path.of(endTape))) {
      long stride = tape.records() / SAMPLED_GETS + 1;
      for (long row = 0; row < tape.records(); row++) {
        tape.next();
        tape.bytes(key);
        long right = tape.number();
        if (row % stride == 0) {
          long answer = session.get(key, value) ? print.of(value) : Print.ABSENT;
          if (answer != right) {
            throw Print.wrong("after the replay, a get of " + WrongAnswer.show(key), answer, right);
          }
          progress.run();
        }
      }
    }
  }
}
