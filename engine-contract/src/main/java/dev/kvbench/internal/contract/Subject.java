package dev.kvbench.internal.contract;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Capability;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.StoreOptions;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The store under examination, beside a map of what it must hold. */
final class Subject implements AutoCloseable {
  private final String engine;
  private final Path directory;
  private final NavigableMap<byte[], byte[]> model = new TreeMap<>(Arrays::compareUnsigned);
  private final Buckets buckets;
  private StoreOptions options;
  private @Nullable KvStore store;
  private @Nullable Span lastRangeDeleted;
  private int opens;

  /** What the close took from an engine that keeps nothing over it. */
  private final NavigableMap<byte[], byte[]> dropped = new TreeMap<>(Arrays::compareUnsigned);

  Subject(String engine, Path directory, StoreOptions options, Buckets buckets) {
    this.buckets = buckets;
    this.engine = engine;
    this.directory = directory;
    this.options = options;
  }

  /** Returns the store, which is opened on first use. */
  KvStore store() {
    if (store == null) {
      opens++;
      store = open(directory);
      if (store.info().has(Capability.IN_MEMORY)) {
        putBack(store);
      }
    }
    return store;
  }

  /** Returns what a failure's message cannot tell from the failed call alone, or nothing. */
  String history() {
    StringJoiner history = new StringJoiner(", and ");
    if (opens > 1) {
      history.add(
          "after the store had been reopened" + (opens > 2 ? " " + (opens - 1) + " times" : ""));
    }
    if (lastRangeDeleted != null) {
      history.add("after a range delete of " + lastRangeDeleted);
    }
    return history.toString();
  }

  KvStore open(Path elsewhere) {
    return KvStore.open(
        engine, elsewhere, buckets.optionsAt(elsewhere, engine, options).withRecording(""));
  }

  Path directory() {
    return directory;
  }

  StoreOptions options() {
    return options;
  }

  NavigableMap<byte[], byte[]> model() {
    return model;
  }

  /** Closes the store, so that its next use opens it with these options. */
  void use(StoreOptions changed) {
    close();
    options = changed;
  }

  /** Makes a little data reach the engine's files, if the engine has a memtable. */
  void useTinyMemtable() {
    use(options.prefer("memtable-size", "64KiB"));
  }

  /** Spares a rule with many writes the wait for each, where the engine offers that. */
  void useNoFlushPerWrite() {
    use(options.prefer("durability", "buffered"));
  }

  boolean can(Ability ability) {
    return store().support(ability).available();
  }

  /** Returns the ways in which a cursor can walk a range. */
  List<Direction> directions() {
    return Stream.of(Direction.values())
        .filter(
            way -> can(way == Direction.FORWARD ? Ability.BOUNDED_CURSOR : Ability.REVERSE_CURSOR))
        .toList();
  }

  RangeCursor rangeCursor() {
    return store().cursor(Span.ALL.range(), Direction.FORWARD);
  }

  /** Returns a key as long as the engine allows, or one longer than a binding's usual buffer. */
  byte[] longKey() {
    return Data.text("l".repeat(Math.min(store().info().maxKeyBytes(), 20_000)));
  }

  /** Backs the store up into a folder beside it, and returns the copy, which is not yet open. */
  Subject backup(String name) {
    Subject copy = new Subject(engine, directory.resolveSibling(name), options, buckets);
    call(() -> "a backup", open -> open.backup(copy.directory));
    copy.model.putAll(model);
    return copy;
  }

  void put(byte[] key, byte[] value) {
    call(
        () -> "a put of " + Data.show(value) + " at " + Data.show(key),
        open -> open.put(key, value));
    model.put(key, value);
  }

  void delete(byte[] key) {
    call(() -> "a delete of " + Data.show(key), open -> open.delete(key));
    model.remove(key);
  }

  void merge(byte[] key, byte[] operand) {
    call(
        () -> "a merge of " + Data.show(operand) + " into " + Data.show(key),
        open -> open.merge(key, operand));
    model.merge(key, operand, Data::join);
  }

  void deleteRange(Span span) {
    call(() -> "a range delete of " + span, open -> open.deleteRange(span.range()));
    span.in(model).clear();
    lastRangeDeleted = span;
  }

  /** Writes the keys numbered from 0 in one batch. */
  void fill(int keys, int valueBytes) {
    Writes writes = new Writes();
    for (int i = 0; i < keys; i++) {
      writes.put(Data.key(i), Data.noise(i, valueBytes));
    }
    write(writes);
  }

  void write(Writes writes) {
    call(
        () -> "a batch of " + writes.batch().size() + " writes",
        open -> open.write(writes.batch()));
    writes.applyTo(model);
  }

  void compactIfAble() {
    if (store().info().has(Capability.COMPACT)) {
      store().compact();
    }
  }

  void expectGet(byte[] key) {
    Expect.get(store()::get, key, model.get(key));
  }

  void expectAnswers(List<byte[]> keys) {
    Expect.answers(store()::multiGet, model, keys);
  }

  /** Compares the whole store with the model, by key and in order. */
  void expectContents() {
    model.keySet().forEach(this::expectGet);
    try (Cursor cursor = store().cursor()) {
      Expect.rows(cursor, model, Data.EMPTY, model.size() + 1, 97);
    }
  }

  /** Compares the contents now, once they are in the engine's files, and after a reopen. */
  void expectLastingContents() {
    expectContents();
    store().flush();
    expectContents();
    close();
    expectContents();
  }

  /** Holds the engine to its word, then restores the rows, so that every rule can go on. */
  private void putBack(KvStore opened) {
    Expect.that(
        opened.scan(Data.EMPTY, 1, (key, value) -> {}) == 0,
        "it declares in-memory, but a store that was just opened has rows");
    dropped.forEach(opened::put);
    dropped.clear();
  }

  private void call(Supplier<String> description, Consumer<KvStore> call) {
    KvStore open = store();
    Expect.during(description, () -> call.accept(open));
  }

  @Override
  public void close() {
    KvStore closing = store;
    store = null;
    if (closing != null) {
      try (closing) {
        if (closing.info().has(Capability.IN_MEMORY)) {
          closing.scan(Data.EMPTY, Long.MAX_VALUE, dropped::put);
        }
      }
    }
  }
}
