package dev.kvbench.internal.crash;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.ValueReader;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** Reopens a killed writer's store and holds it against the ledger. */
record RecoverJob(Round round) implements Job<Recovery> {
  private static final int PAGE_ROWS = 1000;

  @Override
  public Recovery run(Link link) throws IOException {
    Ledger ledger = round.ledger();
    // A first store loads the library, which is no part of recovery.
    round.store().open(Path.of(round.folder(), "empty")).close();
    long start = System.nanoTime();
    try (KvStore store = round.open();
        Cursor cursor = store.cursor()) {
      double seconds = (double) (System.nanoTime() - start) / 1e9;
      Audit audit = new Audit(round, ledger);
      link.watch(audit.rows::get);
      Rows rows = new Rows();
      while (cursor.next(PAGE_ROWS, rows) > 0) {
        while (rows.next()) {
          audit.row(rows.key(), rows.value());
        }
      }
      audit.endBatch();
      long acknowledged = round.acknowledged();
      return new Recovery(
          acknowledged, acknowledged - audit.kept, audit.torn, audit.damaged, seconds, "");
    }
  }

  private static final class Audit {
    private final Round round;
    private final Ledger ledger;
    private final Keys keys = Keys.of(Round.DATA);
    private final ValueReader values;
    private final Content content = new Content();
    private final AtomicLong rows = new AtomicLong();
    private long lastId = -1;
    private int inBatch;
    private long kept;
    private long torn;
    private long damaged;

    Audit(Round round, Ledger ledger) {
      this.round = round;
      this.ledger = ledger;
      this.values = round.generator().reader();
    }

    void row(Bytes key, Bytes value) {
      rows.incrementAndGet();
      long id = keys.idOf(key);
      long batch = id / round.batchSize();
      // Each thread may have had one batch in flight, which may or may not be there.
      long ahead =
          id <= lastId ? 1 : batch / round.threads() - ledger.get((int) (batch % round.threads()));
      if (ahead > 0 || !values.read(value, id, content) || content.base() != Round.VERSION) {
        damaged++;
        return;
      }
      if (batch != lastId / round.batchSize()) {
        endBatch();
      }
      lastId = id;
      inBatch++;
      kept += ahead < 0 ? 1 : 0;
    }

    void endBatch() {
      torn += inBatch > 0 && inBatch < round.batchSize() ? 1 : 0;
      inBatch = 0;
    }
  }
}
