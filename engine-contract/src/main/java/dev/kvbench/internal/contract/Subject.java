package dev.kvbench.internal.contract;

import dev.kvbench.api.Capability;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The store under examination, beside a map of what it must hold. */
final class Subject implements AutoCloseable {
  private final String engine;
  private final Path directory;
  private final NavigableMap<byte[], byte[]> model = new TreeMap<>(Arrays::compareUnsigned);
  private StoreOptions options;
  private @Nullable KvStore store;

  Subject(String engine, Path directory, StoreOptions options) {
    this.engine = engine;
    this.directory = directory;
    this.options = options;
  }

  /** Returns the store, which is opened on first use. */
  KvStore store() {
    if (store == null) {
      store = open(directory);
    }
    return store;
  }

  KvStore open(Path elsewhere) {
    return KvStore.open(engine, elsewhere, options);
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

  void put(byte[] key, byte[] value) {
    store().put(key, value);
    model.put(key, value);
  }

  void delete(byte[] key) {
    store().delete(key);
    model.remove(key);
  }

  void merge(byte[] key, byte[] operand) {
    store().merge(key, operand);
    model.merge(key, operand, Data::join);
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
    store().write(writes.batch());
    writes.applyTo(model);
  }

  void compactIfAble() {
    if (store().info().has(Capability.COMPACT)) {
      store().compact();
    }
  }

  void expectGet(byte[] key) {
    Expect.bytes("the value of " + Data.show(key), store().get(key), model.get(key));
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

  @Override
  public void close() {
    KvStore closing = store;
    store = null;
    if (closing != null) {
      closing.close();
    }
  }
}
