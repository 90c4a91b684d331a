import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Capability;
import dev.kvbench.api.KvStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes a store of each engine named, and rows.txt with what all of them hold. Each has compacted
 * and flushed tables, and writes that are only in its log, as a killed process leaves them.
 */
final class WriteStores {
  private static final int KEYS = 200;

  private final Map<String, String> rows = new TreeMap<>();

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    for (String engine : List.of(arguments).subList(1, arguments.length)) {
      WriteStores writer = new WriteStores();
      try (KvStore store = KvStore.open(engine, folder.resolve(engine))) {
        store.write(writer.round(1));
        if (store.info().has(Capability.COMPACT)) {
          store.compact();
        }
      }
      KvStore neverClosed = KvStore.open(engine, folder.resolve(engine));
      neverClosed.write(writer.round(2));
      neverClosed.flush();
      neverClosed.write(writer.round(3));
      Files.write(
          folder.resolve("rows.txt"),
          writer.rows.entrySet().stream().map(Object::toString).toList());
    }
    Runtime.getRuntime().halt(0);
  }

  /** Over three rounds, the keys go through every order of put, merge, delete and nothing. */
  private Batch round(int round) {
    Batch batch = new Batch();
    for (int number = 0; number < KEYS; number++) {
      String key = "key-%03d".formatted(number);
      // Values are short, long enough to be kept apart from their keys, or empty.
      String value =
          "(%d.%d)".formatted(round, number).repeat(new int[] {1, 200, 0, 2}[number / 64]);
      switch (number >> (2 * (round - 1)) & 3) {
        case 0 -> {
          batch.put(key.getBytes(UTF_8), value.getBytes(UTF_8));
          rows.put(key, value);
        }
        case 1 -> {
          batch.merge(key.getBytes(UTF_8), value.getBytes(UTF_8));
          rows.merge(key, value, String::concat);
        }
        case 2 -> {
          batch.delete(key.getBytes(UTF_8));
          rows.remove(key);
        }
        default -> {}
      }
    }
    return batch;
  }
}
