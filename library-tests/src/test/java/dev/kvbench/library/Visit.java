package dev.kvbench.library;

import dev.kvbench.api.Batch;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.nio.file.Path;

/** Uses each engine once and prints how that went. An argument is ENGINE or ENGINE=LIBRARY. */
final class Visit {
  private Visit() {}

  public static void main(String[] arguments) {
    for (String argument : arguments) {
      String[] parts = argument.split("=", 2);
      StoreOptions options = StoreOptions.defaults();
      if (parts.length == 2) {
        options = options.with("library", parts[1]).with("max_write_buffer_number", "3");
      }
      try (KvStore store = KvStore.open(parts[0], Path.of(parts[0]), options)) {
        store.write(
            new Batch().put(new byte[] {1}, new byte[3]).merge(new byte[] {2}, new byte[2]));
        store.compact();
        store.settle();
        long rows = store.scan(new byte[0], 10, (key, value) -> {});
        System.out.println(parts[0] + " " + store.info().version() + " read " + rows + " rows");
        System.out.println(store.settings() + " " + store.statistics() + " " + store.deviations());
      } catch (KvException e) {
        System.out.println(parts[0] + " failed: " + e.getMessage());
      }
    }
  }
}
