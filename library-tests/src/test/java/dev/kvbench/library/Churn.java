package dev.kvbench.library;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.function.IntConsumer;

/** Uses a store hard and checks every answer. Arguments: the engine, then "leaks" or "gc". */
final class Churn {
  private static final int KEYS = 500;
  private static final int ROUNDS = 5;

  private final KvStore store;
  private final int longestValue;

  private Churn(KvStore store, int longestValue) {
    this.store = store;
    this.longestValue = longestValue;
    for (int i = 0; i < KEYS; i++) {
      store.put(key(i), value(i));
    }
  }

  public static void main(String[] arguments) throws Exception {
    StoreOptions small =
        StoreOptions.defaults().withMemtableBytes(1 << 20).withBlockCacheBytes(1 << 20);
    try (KvStore store =
        KvStore.open(arguments[0], Path.of("store"), small.with("durability", "buffered"))) {
      if (arguments[1].equals("leaks")) {
        new Churn(store, 64).printMemoryAfterEachRound();
      } else {
        new Churn(store, 20_000).workWhileCollecting();
      }
    }
  }

  private void printMemoryAfterEachRound() throws Exception {
    for (int round = 0; round < ROUNDS; round++) {
      repeat(250_000, this::write);
      store.compact();
      repeat(500_000, this::get);
      repeat(250_000, this::walk);
      for (int wave = 0; wave < 10; wave++) {
        inThreads(100, 1);
      }
      store.compact();
      System.out.println("anonymous " + anonymousKibibytes());
    }
  }

  private void workWhileCollecting() throws Exception {
    Thread collector =
        new Thread(
            () -> {
              try {
                while (true) {
                  System.gc();
                  Thread.sleep(5);
                }
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            });
    collector.setDaemon(true);
    collector.start();
    inThreads(4, 1000);
    System.out.println("rows " + store.scan(new byte[0], Long.MAX_VALUE, this::checkRow));
  }

  /** Half of the threads are virtual where the JVM has those. */
  private void inThreads(int threads, int operations) throws Exception {
    List<ExecutorService> pools =
        List.of(Executors.newCachedThreadPool(), Executors.newCachedThreadPool(virtualThreads()));
    List<Future<?>> work = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      int first = i * 97;
      IntConsumer all =
          ((IntConsumer) n -> write(first + n)).andThen(this::get).andThen(this::walk);
      work.add(pools.get(i % 2).submit(() -> repeat(operations, all)));
    }
    pools.forEach(ExecutorService::shutdown);
    for (Future<?> each : work) {
      each.get();
    }
  }

  private static ThreadFactory virtualThreads() throws ReflectiveOperationException {
    if (Runtime.version().feature() < 21) {
      return Executors.defaultThreadFactory();
    }
    Object builder = Thread.class.getMethod("ofVirtual").invoke(null);
    return (ThreadFactory)
        Class.forName("java.lang.Thread$Builder").getMethod("factory").invoke(builder);
  }

  private void write(int n) {
    store.write(new Batch().delete(key(n)).put(key(n), value(n)));
  }

  private void get(int n) {
    checkRow(key(n), store.get(key(n)));
  }

  private void walk(int n) {
    try (Cursor cursor = store.cursor()) {
      if (!cursor.seek(key(n)) || !Arrays.equals(cursor.key(), key(n))) {
        throw new AssertionError("the seek missed key " + n % KEYS);
      }
      checkRow(cursor.key(), cursor.value());
    }
  }

  private void checkRow(byte[] key, byte[] value) {
    int n = ByteBuffer.wrap(key).getInt();
    if (!Arrays.equals(value, value(n))) {
      throw new AssertionError("key " + n + " has the wrong value");
    }
  }

  private static byte[] key(int n) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(n % KEYS).array();
  }

  private byte[] value(int n) {
    byte[] value = new byte[n % KEYS * 7919 % longestValue];
    for (int at = 0; at < value.length; at++) {
      value[at] = (byte) (n % KEYS + at);
    }
    return value;
  }

  private static void repeat(int times, IntConsumer operation) {
    for (int n = 0; n < times; n++) {
      operation.accept(n);
    }
  }

  private static String anonymousKibibytes() throws IOException {
    return Files.readString(Path.of("/proc/self/status")).split("RssAnon:\\s*")[1].split(" ")[0];
  }
}
