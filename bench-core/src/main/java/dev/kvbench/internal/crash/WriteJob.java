package dev.kvbench.internal.crash;

import dev.kvbench.api.Batch;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Writes until it is killed. It ends by itself only if the engine fails. */
record WriteJob(Round round) implements Job<Boolean> {
  @Override
  public Boolean run(Link link) throws IOException {
    KvStore store = round.open();
    Ledger ledger = round.ledger();
    CompletableFuture<RuntimeException> failure = new CompletableFuture<>();
    for (int i = 0; i < round.threads(); i++) {
      int thread = i;
      new Thread(() -> failure.complete(write(store, ledger, thread)), "kvbench-writer").start();
    }
    link.watch(() -> IntStream.range(0, round.threads()).mapToLong(ledger::get).sum());
    throw failure.join();
  }

  private RuntimeException write(KvStore store, Ledger ledger, int thread) {
    try {
      Keys keys = Keys.of(Round.DATA);
      ValueMaker values = round.generator().maker();
      Session session = store.session();
      Batch batch = new Batch();
      for (long done = 0; ; ledger.set(thread, ++done)) {
        long first = (done * round.threads() + thread) * round.batchSize();
        if (round.batchSize() == 1) {
          session.put(keys.key(first), values.value(first, Round.VERSION));
          continue;
        }
        batch.clear();
        for (long id = first; id < first + round.batchSize(); id++) {
          batch.put(keys.key(id), values.value(id, Round.VERSION));
        }
        session.write(batch);
      }
    } catch (RuntimeException e) {
      return e;
    }
  }
}
