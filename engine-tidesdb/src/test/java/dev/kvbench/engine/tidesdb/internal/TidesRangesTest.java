package dev.kvbench.engine.tidesdb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Direction;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.Snapshot;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ranges over many tables, of which a cursor's first range opens only some. */
class TidesRangesTest {
  private static final StoreOptions BUFFERED =
      StoreOptions.defaults().with("durability", "buffered");
  private static final int KEYS = 400;

  @TempDir Path folder;

  /** TidesDB's own range delete takes bounds of 256 bytes at most. */
  @ParameterizedTest
  @ValueSource(ints = {0, 253, 254})
  void cursorsAndSnapshotsKeepTheirViewAcrossRangeDeletesAndFlushes(int padding) {
    Random random = new Random(padding);
    String prefix = "k".repeat(padding);
    NavigableMap<String, String> model = new TreeMap<>();
    try (KvStore store = KvStore.open("tidesdb", folder, BUFFERED)) {
      for (int round = 0; round < 8; round++) {
        NavigableMap<String, String> before = new TreeMap<>(model);
        try (Snapshot snapshot = store.snapshot();
            RangeCursor early = store.cursor(KeyRange.all(), Direction.FORWARD)) {
          int start = random.nextInt(KEYS);
          for (int i = start; i < start + 100; i++) {
            String key = prefix + "%03d".formatted(i % KEYS);
            store.put(bytes(key), bytes("v" + round));
            model.put(key, "v" + round);
          }
          store.flush();
          Bounds deleted = Bounds.draw(prefix, random);
          store.deleteRange(deleted.range());
          deleted.of(model).clear();
          if (round % 2 == 1) {
            store.flush();
          }
          for (int read = 0; read < 20; read++) {
            Bounds bounds = Bounds.draw(prefix, random);
            Direction way = random.nextBoolean() ? Direction.FORWARD : Direction.BACKWARD;
            try (RangeCursor fresh = store.cursor(bounds.range(), way);
                RangeCursor past = snapshot.cursor(bounds.range(), way)) {
              expect(fresh, model, bounds, way);
              expect(past, before, bounds, way);
            }
            expect(early.over(bounds.range(), way), before, bounds, way);
          }
        }
      }
    }
  }

  /** The contract would pass just as well on the API's emulations. */
  @Test
  void everyAbilityButMultiGetIsTidesDbsOwn() {
    assertThat(Ability.values())
        .filteredOn(each -> !Engines.support("tidesdb", BUFFERED, each).equals(Support.NATIVE))
        .containsExactly(Ability.MULTI_GET);
  }

  @Test
  void aRangeDeleteWithOpenEndsTakesTheLeastAndTheGreatestKey() {
    byte[] least = {0};
    byte[] greatest = {-1, -1};
    try (KvStore store = KvStore.open("tidesdb", folder, BUFFERED)) {
      store.put(least, least);
      store.put(greatest, greatest);
      store.deleteRange(KeyRange.of(new byte[0], least));
      assertThat(store.multiGet(List.of(least, greatest))).containsExactly(least, greatest);

      store.deleteRange(KeyRange.all());
      assertThat(store.multiGet(List.of(least, greatest))).containsOnlyNulls();
    }
  }

  @Test
  void aMultiGetGoesOnAfterAnswersThatOutgrowItsBuffer() {
    List<byte[]> keys = new ArrayList<>();
    List<byte[]> values = new ArrayList<>();
    Random random = new Random(1);
    try (KvStore store = KvStore.open("tidesdb", folder, BUFFERED)) {
      for (int size : new int[] {0, 50_000, 50_000, 1, 900_000, 70_000}) {
        byte[] value = new byte[size];
        random.nextBytes(value);
        keys.add(bytes("key" + keys.size()));
        values.add(value);
        store.put(keys.get(keys.size() - 1), value);
      }
      keys.add(3, bytes("absent"));
      values.add(3, null);

      assertThat(store.multiGet(keys)).containsExactlyElementsOf(values);
    }
  }

  private static void expect(
      RangeCursor cursor, NavigableMap<String, String> rows, Bounds bounds, Direction way) {
    List<Map.Entry<String, String>> read = new ArrayList<>();
    while (cursor.next()) {
      read.add(Map.entry(new String(cursor.key(), UTF_8), new String(cursor.value(), UTF_8)));
    }
    NavigableMap<String, String> inside = bounds.of(rows);
    assertThat(read)
        .as("%s %s", way, bounds)
        .isEqualTo(
            List.copyOf((way == Direction.FORWARD ? inside : inside.descendingMap()).entrySet()));
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }

  private record Bounds(String from, String to) {
    static Bounds draw(String prefix, Random random) {
      int from = random.nextInt(KEYS);
      int to = from + 1 + random.nextInt(80);
      return new Bounds(
          random.nextInt(8) == 0 ? "" : prefix + "%03d".formatted(from),
          random.nextInt(8) == 0 ? "" : prefix + "%03d".formatted(to));
    }

    KeyRange range() {
      return KeyRange.of(bytes(from), bytes(to));
    }

    NavigableMap<String, String> of(NavigableMap<String, String> rows) {
      return rows.subMap(from, true, to.isEmpty() ? "~" : to, false);
    }
  }
}
