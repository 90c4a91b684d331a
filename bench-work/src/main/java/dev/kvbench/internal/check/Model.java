package dev.kvbench.internal.check;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.BitSet;
import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.ValueReader;
import dev.kvbench.internal.generate.Versions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What every key must hold. Keys that were all put once in one stage take no memory, and the others
 * 8 bytes each, or 16 with merges. Each use counts as progress, since a replay can be long.
 */
final class Model {
  /** Hears of each row that the store must hold. The content is valid during the call. */
  interface Visitor {
    void visit(long id, Content content);
  }

  private final Keys keys;
  private final ValueReader values;
  private final Versions versions;
  private final LongTable bases;
  private final LongTable operands;
  private final @Nullable RowOrder order;
  private final Runnable progress;
  private final Content content = new Content();

  /** By stage and serial number, the racing puts that were their thread's last of their key. */
  private final BitSet[] lastPuts;

  Model(Generator generator, boolean sparse, @Nullable RowOrder order, Runnable progress) {
    this.keys = generator.keys();
    this.values = generator.reader();
    this.versions = generator.versions();
    this.bases = new LongTable(sparse, Versions.ABSENT);
    this.operands = new LongTable(sparse, 0);
    this.order = order;
    this.progress = progress;
    this.lastPuts = new BitSet[generator.scenario().lastStage() + 1];
    Arrays.setAll(lastPuts, stage -> new BitSet());
  }

  /** Gives the indexes below {@code count} one version, if that replaces all there is. */
  boolean replaceAll(long count, long version) {
    if (count == 0 || count < bases.reach()) {
      return false;
    }
    bases.reset(count, version);
    operands.reset(0, 0);
    if (order != null) {
      order.reset(version == Versions.ABSENT ? 0 : count);
    }
    return true;
  }

  /** Puts, or with {@link Versions#ABSENT} deletes. A stage's threads must come one by one. */
  void put(long index, long version) {
    long old = replaceBase(index, version);
    operands.set(index, 0);
    if (versions.isRaced(version)) {
      BitSet last = lastPuts[versions.code(version)];
      if (versions.settled(old) == versions.code(version)
          && versions.thread(old) == versions.thread(version)) {
        last.clear(versions.serial(old));
      }
      last.set(versions.serial(version));
    }
  }

  void merge(long index, long version) {
    if (bases.get(index) == Versions.ABSENT) {
      replaceBase(index, Versions.EMPTY);
    }
    operands.set(index, operands.get(index) + values.summand(keys.id(index), version));
  }

  void deleteRange(long lowRank, long highRank) {
    for (int position = order().first(lowRank, highRank, false);
        position != RowOrder.END;
        position = order().next(position, lowRank, highRank, false)) {
      put(order().index(position), Versions.ABSENT);
    }
  }

  long balance(long account) {
    return versions.balance(bases.get(account));
  }

  /** Returns what a key must hold, valid until the next call. */
  Content content(long index, long id) {
    progress.run();
    return content.set(values.mark(id, bases.get(index)), operands.get(index));
  }

  /** Returns whether a racing put can have won: its thread did not put the key again. */
  boolean mayHaveWon(long version) {
    return lastPuts[versions.code(version)].get(versions.serial(version));
  }

  RowOrder order() {
    return requireNonNull(order);
  }

  void forEach(Visitor visitor) {
    bases.forEach(
        index -> {
          long id = keys.id(index);
          visitor.visit(id, content(index, id));
        });
  }

  private long replaceBase(long index, long version) {
    long old = bases.get(index);
    bases.set(index, version);
    if (order != null && (old == Versions.ABSENT) != (version == Versions.ABSENT)) {
      order.set(index, version != Versions.ABSENT);
    }
    return old;
  }
}
