package dev.kvbench.internal.check;

import com.carrotsearch.hppc.LongArrayList;
import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;

/**
 * Runs one thread's script against the model, as the loop ran it against the store, and tells a
 * listener the right answers.
 */
final class Rehearsal {
  /** Hears of an answer, in the words of a {@link Sketch}. */
  interface Listener {
    /** The id is that of the key that was asked for. The script may have moved on since. */
    void answer(Operation operation, long number, long id, Sketch.Answer right);
  }

  /** Which parts of the script are played. */
  record Parts(boolean writes, boolean gets, boolean rows) {}

  private final Model model;
  private final Script script;
  private final Phase phase;
  private final Keys keys;
  private final Versions versions;
  private final Parts parts;
  private final Listener listener;

  /** The index and the version of each collected write, and whether it is a merge. */
  private final LongArrayList batch = new LongArrayList();

  /** The number and the index of each key of the next multi-get. */
  private final LongArrayList asked = new LongArrayList();

  Rehearsal(Generator generator, Model model, Script script, Parts parts, Listener listener) {
    this.model = model;
    this.script = script;
    this.phase = script.share().phase();
    this.keys = generator.keys();
    this.versions = generator.versions();
    this.parts = parts;
    this.listener = listener;
  }

  void play(long operations, Runnable progress) {
    for (long left = operations; left > 0; left--) {
      Operation operation = script.next();
      if (operation.walks()) {
        rows(operation);
      } else if (!operation.writes()) {
        read(operation);
      } else if (parts.writes()) {
        write(operation);
      }
      progress.run();
    }
    multiGet();
    commit();
  }

  private void read(Operation operation) {
    if (operation == Operation.GET) {
      get(operation, script.number(), script.index());
    } else if (operation == Operation.MULTI_GET) {
      asked.add(script.number(), script.index());
      if (asked.size() == 2 * phase.readBatch()) {
        multiGet();
      }
    }
  }

  private void write(Operation operation) {
    if (!operation.isBatched()) {
      commit();
    }
    switch (operation) {
      case PUT, INSERT -> collect(script.putVersion(), false);
      case DELETE -> collect(Versions.ABSENT, false);
      case MERGE -> collect(script.operandVersion(), true);
      case DELETE_RANGE -> model.deleteRange(script.lowRank(), script.highRank());
      case TRANSFER -> transfer();
      case READ_MODIFY_WRITE -> {
        get(operation, script.number(), script.index());
        model.put(script.index(), script.putVersion());
      }
      default -> throw new IllegalStateException(operation + " writes nothing");
    }
  }

  private void collect(long version, boolean merge) {
    batch.add(script.index(), version);
    batch.add(merge ? 1 : 0);
    if (batch.size() == 3 * phase.batchSize()) {
      commit();
    }
  }

  private void commit() {
    for (int i = 0; i < batch.size(); i += 3) {
      if (batch.get(i + 2) == 1) {
        model.merge(batch.get(i), batch.get(i + 1));
      } else {
        model.put(batch.get(i), batch.get(i + 1));
      }
    }
    batch.clear();
  }

  private void multiGet() {
    for (int i = 0; i < asked.size(); i += 2) {
      get(Operation.MULTI_GET, asked.get(i), asked.get(i + 1));
    }
    asked.clear();
  }

  private void get(Operation operation, long number, long index) {
    if (parts.gets()) {
      long id = keys.id(index);
      Content content = model.content(index, id);
      listener.answer(
          operation,
          number,
          id,
          new Sketch.Answer(
              content.print(id, versions),
              versions.settled(content.base()),
              content.operands(),
              0));
    }
  }

  private void transfer() {
    long payer = model.balance(script.index());
    long payee = model.balance(script.payee());
    if (parts.gets()) {
      listener.answer(
          Operation.TRANSFER,
          script.number(),
          script.id(),
          new Sketch.Answer(BalanceCheck.print(payer, payee), payer, payee, 0));
    }
    model.put(script.index(), versions.ofBalance(payer - script.amount()));
    model.put(script.payee(), versions.ofBalance(payee + script.amount()));
  }

  private void rows(Operation operation) {
    if (!parts.rows()) {
      return;
    }
    RowOrder order = model.order();
    long low = script.lowRank();
    long high = script.highRank();
    boolean backwards = script.backwards();
    long wanted = script.rows();
    long print = 0;
    long firstId = 0;
    long lastId = 0;
    long rows = 0;
    for (int position = order.first(low, high, backwards);
        position != RowOrder.END && rows < wanted;
        position = order.next(position, low, high, backwards)) {
      lastId = keys.id(order.index(position));
      firstId = rows++ == 0 ? lastId : firstId;
      print += model.content(order.index(position), lastId).print(lastId, versions);
    }
    listener.answer(
        operation, script.number(), script.id(), new Sketch.Answer(print, firstId, lastId, rows));
  }
}
