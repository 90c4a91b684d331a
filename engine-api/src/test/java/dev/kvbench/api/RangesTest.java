package dev.kvbench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bounds, snapshots, multi-gets and range deletes over an engine that has few or none of them. */
class RangesTest {
  private static final byte[] ALPHABET = {0, 1, (byte) 0xfe, (byte) 0xff};
  private static final byte[] OPEN = {};

  private final Random random = new Random(15);
  private final NavigableMap<byte[], byte[]> model = new TreeMap<>(Arrays::compareUnsigned);
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {"map", "able"})
  void oneCursorReadsAnyRangeFromAnyKey(String engine) {
    try (KvStore store = filled(engine);
        RangeCursor cursor = store.cursor(KeyRange.all(), Direction.FORWARD)) {
      for (int i = 0; i < 1000; i++) {
        checkRandomRange(cursor, engine.equals("able") && random.nextBoolean(), () -> {});
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"map", "able"})
  void aSnapshotKeepsItsMomentWhileItsReadsInterleave(String engine) {
    try (KvStore store = filled(engine);
        Snapshot snapshot = store.snapshot()) {
      model.keySet().forEach(store::delete);
      store.put(new byte[] {7}, OPEN);
      RangeCursor cursor = snapshot.cursor(KeyRange.all(), Direction.FORWARD);
      Runnable get =
          () -> {
            byte[] key = key();
            assertThat(snapshot.get(key)).isEqualTo(model.get(key));
          };
      for (int i = 0; i < 300; i++) {
        checkRandomRange(cursor, engine.equals("able") && random.nextBoolean(), get);
      }
      assertThat(drain(snapshot.cursor(), OPEN, get)).containsExactlyElementsOf(model.keySet());
      assertThat(snapshot.multiGet(List.of(model.lastKey(), new byte[] {7})))
          .containsExactly(model.lastEntry().getValue(), null);
    }
  }

  @Test
  void aMultiGetAnswersInOrderAndTellsEmptyFromAbsent() {
    Keys keys = new Keys();
    Values values = new Values();
    Bytes value = new Bytes();
    try (KvStore store = filled("map");
        Session session = store.session()) {
      for (int size : new int[] {1, 256, 0, 3}) {
        List<byte[]> asked = Stream.generate(this::key).limit(size).toList();
        keys.clear();
        asked.forEach(keys::add);
        session.multiGet(keys, values);
        assertThat(values.size()).isEqualTo(size);
        for (int i = 0; i < size; i++) {
          assertThat(values.get(i, value) ? value.toArray() : null)
              .isEqualTo(model.get(asked.get(i)));
        }
        assertThatThrownBy(() -> values.get(size, value))
            .isInstanceOf(IndexOutOfBoundsException.class);
      }
    }
  }

  @Test
  void aRangeDeleteTakesItsLowerBoundAndLeavesItsUpper() {
    try (KvStore store = filled("map")) {
      for (int i = 0; i < 100; i++) {
        KeyRange range = KeyRange.all();
        model.keySet().removeIf(setAtRandom(range));
        store.deleteRange(range);
        try (Cursor cursor = store.cursor()) {
          assertThat(drain(cursor, OPEN, () -> {})).containsExactlyElementsOf(model.keySet());
        }
        fill(store, 30);
      }
    }
  }

  @Test
  void aRangeDeleteGoesOnPastItsFirstPages() {
    try (KvStore store = KvStore.open("map", directory)) {
      IntStream.range(0, 5000).forEach(i -> store.put(Text.bytes("k" + i), OPEN));
      store.put(Text.bytes("l"), OPEN);
      store.deleteRange(KeyRange.prefix(Text.bytes("k")));
      assertThat(store.scan(OPEN, 9999, (key, value) -> {})).isOne();
    }
  }

  @Test
  void aRangeCanBeSetFromItsOwnBounds() {
    KeyRange range = KeyRange.of(Text.bytes("b"), Text.bytes("c"));
    range.set(Bytes.of(Text.bytes("a")), range.from());
    assertThat(range.to().toArray()).asString().isEqualTo("b");
    range.set(range.to(), Bytes.of(Text.bytes("d")));
    assertThat(range.from().toArray()).asString().isEqualTo("b");
  }

  @Test
  void aClosedSnapshotLeavesAloneTheSessionThatWasLentOn() {
    try (KvStore store = KvStore.open("map", directory)) {
      Snapshot snapshot = store.snapshot();
      Cursor cursor = snapshot.cursor();
      snapshot.close();
      store.transact(
          tx -> {
            assertThatIllegalStateException()
                .isThrownBy(cursor::next)
                .withMessage("the snapshot is closed");
            cursor.close();
          });
    }
  }

  @Test
  void badBoundsAndKeysAreNamed() {
    byte[] tooLong = new byte[MapEngine.MAX_KEY_BYTES + 1];
    assertThatIllegalArgumentException()
        .isThrownBy(() -> KeyRange.of(new byte[] {2}, new byte[] {1}))
        .withMessageContaining("lower bound is above");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Keys().add(OPEN))
        .withMessageContaining("empty");
    try (KvStore store = KvStore.open("map", directory)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> store.deleteRange(KeyRange.of(OPEN, tooLong)))
          .withMessageContaining("bound is too large");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> store.multiGet(List.of(tooLong)))
          .withMessageContaining("key is too large");
    }
  }

  private void checkRandomRange(RangeCursor cursor, boolean backwards, Runnable betweenPages) {
    KeyRange range = KeyRange.all();
    Predicate<byte[]> inRange = setAtRandom(range);
    byte[] start = random.nextBoolean() ? OPEN : key();
    NavigableMap<byte[], byte[]> ordered = backwards ? model.descendingMap() : model;
    Set<byte[]> keys = (start.length == 0 ? ordered : ordered.tailMap(start, true)).keySet();
    cursor.over(range, backwards ? Direction.BACKWARD : Direction.FORWARD);
    range.setPrefix(Bytes.of(key()));
    assertThat(drain(cursor, start, betweenPages).toArray())
        .isEqualTo(keys.stream().filter(inRange).toArray());
  }

  private Predicate<byte[]> setAtRandom(KeyRange range) {
    byte[] one = random.nextInt(8) == 0 ? OPEN : key();
    if (random.nextInt(3) == 0) {
      range.setPrefix(Bytes.of(one));
      return key -> Text.of(key).startsWith(Text.of(one));
    }
    byte[] other = random.nextInt(8) == 0 ? OPEN : key();
    boolean swap = other.length > 0 && Arrays.compareUnsigned(one, other) > 0;
    String from = Text.of(swap ? other : one);
    String to = Text.of(swap ? one : other);
    range.set(Bytes.of(Text.bytes(from)), Bytes.of(Text.bytes(to)));
    return key ->
        Text.of(key).compareTo(from) >= 0 && (to.isEmpty() || Text.of(key).compareTo(to) < 0);
  }

  private List<byte[]> drain(Cursor cursor, byte[] start, Runnable betweenPages) {
    List<byte[]> keys = new ArrayList<>();
    Rows rows = new Rows();
    int limit = 1 + random.nextInt(40);
    int size =
        start.length == 0 ? cursor.next(limit, rows) : cursor.seek(Bytes.of(start), limit, rows);
    for (; size > 0; size = cursor.next(limit, rows)) {
      assertThat(size).isLessThanOrEqualTo(limit);
      betweenPages.run();
      while (rows.next()) {
        keys.add(rows.key().toArray());
      }
    }
    return keys;
  }

  private KvStore filled(String engine) {
    KvStore store = KvStore.open(engine, directory);
    fill(store, 200);
    return store;
  }

  private void fill(KvStore store, int count) {
    for (int i = 0; i < count; i++) {
      byte[] key = key();
      model.put(key, i % 5 == 0 ? OPEN : key());
      store.put(key, model.get(key));
    }
  }

  /** Many keys are prefixes of others, and many are the longest and end in the highest byte. */
  private byte[] key() {
    byte[] key = new byte[random.nextBoolean() ? MapEngine.MAX_KEY_BYTES : 1 + random.nextInt(4)];
    Arrays.fill(key, (byte) 0xff);
    for (int i = 0; i < Math.min(key.length, 3); i++) {
      key[i] = ALPHABET[random.nextInt(ALPHABET.length)];
    }
    return key;
  }
}
