package dev.kvbench.internal.check;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.Rng;
import dev.kvbench.internal.generate.ValueReader;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.source.WrongAnswer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Compares a reopened store with what it must hold: all of it by a scan, and a sample by gets. */
final class FinalState {
  private static final int SAMPLED_GETS = 1000;
  private static final int PAGE_ROWS = 1000;
  private static final String SCAN = "after reopening, a scan";

  private final Generator generator;
  private final Model model;
  private final Map<Long, List<Long>> survivors;
  private final Runnable progress;
  private final Keys keys;
  private final ValueReader values;
  private final Versions versions;
  private final Content found = new Content();

  FinalState(Generator generator, Model model, Map<Long, List<Long>> survivors, Runnable progress) {
    this.generator = generator;
    this.model = model;
    this.survivors = survivors;
    this.progress = progress;
    this.keys = generator.keys();
    this.values = generator.reader();
    this.versions = generator.versions();
  }

  StoredData check(KvStore store) {
    try (Session session = store.session()) {
      Sketch rows = new Sketch();
      StoredData data = scan(session, rows);
      new ScanAudit(generator, model).compare(rows, SCAN);
      long keySpace = generator.scenario().data().keys();
      for (long index = 0; index < keySpace; index += keySpace / SAMPLED_GETS + 1) {
        checkGet(session, index);
      }
      return data;
    }
  }

  /** Every byte of a row follows from its content, so the digest needs to hash only that. */
  private StoredData scan(Session session, Sketch sketch) {
    Rows rows = new Rows();
    long count = 0;
    long bytes = 0;
    long digest = 0;
    long lastRank = 0;
    try (Cursor cursor = session.cursor()) {
      while (cursor.next(PAGE_ROWS, rows) > 0) {
        while (rows.next()) {
          long id = keys.idOf(rows.key());
          if (id == Keys.FOREIGN || (count > 0 && keys.rank(id) <= lastRank)) {
            throw new WrongAnswer(
                SCAN,
                WrongAnswer.show(rows.key()),
                id == Keys.FOREIGN ? "a key that was written" : "a greater key");
          }
          lastRank = keys.rank(id);
          read(SCAN, id, rows.value());
          ScanAudit.add(sketch, id, found, versions);
          long size = (long) rows.key().length() + rows.value().length();
          count++;
          bytes += size;
          digest += Rng.derive(generator.seed() + size, found.print(id, versions));
        }
        progress.run();
      }
    }
    return new StoredData(count, bytes, HexFormat.of().toHexDigits(digest));
  }

  private void checkGet(Session session, long index) {
    long id = keys.id(index);
    String question = "after reopening, a get";
    Bytes value = new Bytes();
    found.set(Versions.ABSENT, 0);
    if (session.get(keys.key(id), value)) {
      read(question, id, value);
    }
    Content right = model.content(index, id);
    if (found.print(id, versions) != right.print(id, versions)) {
      throw wrong(question, id, values.describe(id, found), values.describe(id, right));
    }
  }

  /** Of racing puts the model knows only the stage, so which of them won is checked here. */
  private void read(String question, long id, Bytes value) {
    if (!values.read(value, id, found)) {
      throw wrong(
          question,
          id,
          value.length() + " bytes that are not this key's value",
          "a value that was written");
    }
    long base = found.base();
    if (!versions.isRaced(base)) {
      return;
    }
    List<Long> marks = survivors.get(id);
    if (marks != null && !marks.contains(base)) {
      String right =
          marks.stream()
              .map(mark -> values.describe(id, new Content().set(mark, found.operands())))
              .collect(Collectors.joining(" or "));
      throw wrong(question, id, values.describe(id, found), right);
    }
    if (values.isWhole(id, base) && !model.mayHaveWon(base)) {
      throw wrong(question, id, values.describe(id, found), "some thread's last put of the key");
    }
  }

  private WrongAnswer wrong(String question, long id, String answer, String right) {
    return new WrongAnswer(question, answer + " for " + WrongAnswer.show(keys.key(id)), right);
  }
}
