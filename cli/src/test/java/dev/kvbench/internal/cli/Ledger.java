package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.KvStore;
import java.nio.file.Path;
import java.util.Scanner;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;

/** An application that stores and repeats the lines of its input, and says goodbye as it exits. */
final class Ledger {
  private Ledger() {}

  /** Takes the store's folder, and a second argument to use a KvStore. */
  public static void main(String[] args) throws RocksDBException {
    if (args.length > 1) {
      try (KvStore store = KvStore.open(args[1], Path.of(args[0]))) {
        store.put(bytes("key"), bytes("value"));
      }
      return;
    }
    RocksDB db = RocksDB.open(args[0]);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> put(db, "goodbye")));
    new Scanner(System.in, UTF_8).forEachRemaining(word -> put(db, word));
    System.exit(5);
  }

  private static void put(RocksDB db, String word) {
    try {
      db.put(bytes(word), bytes(word));
      System.out.println(word);
    } catch (RocksDBException e) {
      throw new IllegalStateException(e);
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
