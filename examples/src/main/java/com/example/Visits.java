package com.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.KvStore;
import java.nio.file.Path;

/** The application: it counts each visitor's visits in any engine. */
public record Visits(KvStore store) {
  /** Counts three visits, and prints all that the store has. */
  public static void main(String[] args) {
    try (KvStore store = KvStore.open("rocksdb", Path.of("target", "visits"))) {
      Visits visits = new Visits(store);
      visits.count("visitor-1".getBytes(UTF_8), "/");
      visits.count("visitor-2".getBytes(UTF_8), "/");
      visits.count("visitor-1".getBytes(UTF_8), "/prices");
      store.scan(
          "visitor-".getBytes(UTF_8),
          Long.MAX_VALUE,
          (key, value) ->
              System.out.println(new String(key, UTF_8) + ": " + Visitor.decode(value)));
    }
  }

  /** Counts a visit. Threads that count the same visitor lose none. */
  public void count(byte[] visitor, String page) {
    store.transact(
        tx -> {
          byte[] old = tx.get(visitor);
          long before = old == null ? 0 : Visitor.decode(old).visits();
          tx.put(visitor, new Visitor(before + 1, page).encode());
        });
  }
}
