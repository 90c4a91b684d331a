package dev.kvbench.internal.loop;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Space;
import dev.kvbench.internal.trace.TraceWriter;
import dev.kvbench.internal.trace.Value;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;

/** Makes every kind of call on sorted maps of its own, and records them. */
final class RandomApplication {
  private static final byte[] ALPHABET = {0, 'a', 'b', 'c', 'd', 'e', (byte) 0xff};

  /** What each space holds. */
  final List<NavigableMap<byte[], byte[]>> spaces = new ArrayList<>();

  long found;
  long rows;

  private final Random random;
  private final TraceWriter trace;
  private final Event event = new Event();

  private RandomApplication(long seed, TraceWriter trace) {
    this.random = new Random(seed);
    this.trace = trace;
  }

  static RandomApplication record(Path file, long seed, int spaceCount, int calls) {
    try (TraceWriter trace = new TraceWriter(file)) {
      RandomApplication application = new RandomApplication(seed, trace);
      for (int space = 0; space < spaceCount; space++) {
        application.open(space);
      }
      for (int call = 0; call < calls; call++) {
        application.event.micros = 100L * call;
        application.call();
      }
      return application;
    }
  }

  private void open(int space) {
    spaces.add(new TreeMap<>(Arrays::compareUnsigned));
    trace.space(new Space(space, "store", "family " + space));
    for (int i = 0; i < 200; i++) {
      spaces.get(space).put(key(), value());
    }
    spaces
        .get(space)
        .forEach(
            (key, value) ->
                trace.row(space, Bytes.of(key), new Value().wrap(value, 0, value.length)));
  }

  private void call() {
    int kind = random.nextInt(10);
    for (int left = kind % 4 == 0 && kind < 8 ? random.nextInt(6) : 0; left >= 0; left--) {
      event.space = random.nextInt(spaces.size());
      event.joined = left > 0;
      NavigableMap<byte[], byte[]> map = spaces.get(event.space);
      byte[] key = key();
      view(event.key, key);
      if (kind < 3) {
        event.kind = Kind.GET;
        event.value.sized(map.containsKey(key) ? map.get(key).length : Value.ABSENT);
        found += map.containsKey(key) ? 1 : 0;
      } else if (kind < 8) {
        write(map, key);
      } else {
        walk(map, random.nextInt(4) == 0 ? new byte[0] : key);
      }
      trace.event(event);
    }
  }

  private void write(NavigableMap<byte[], byte[]> map, byte[] key) {
    byte[] value = value();
    event.value.wrap(value, 0, value.length);
    int draw = random.nextInt(100);
    event.kind =
        draw < 70 ? Kind.PUT : draw < 85 ? Kind.MERGE : draw < 98 ? Kind.DELETE : Kind.DELETE_RANGE;
    switch (event.kind) {
      case PUT -> map.put(key, value);
      case MERGE ->
          map.merge(
              key,
              value,
              (old, more) ->
                  ByteBuffer.allocate(old.length + more.length).put(old).put(more).array());
      case DELETE -> map.remove(key);
      default -> {
        byte[] to = key[0] == -1 ? new byte[0] : new byte[] {key[0], 'c'};
        view(event.upper, to);
        map.keySet().removeIf(each -> isWithin(each, key, to));
      }
    }
  }

  private void walk(NavigableMap<byte[], byte[]> map, byte[] target) {
    byte[] lower = random.nextBoolean() ? key() : new byte[0];
    byte[] upper = random.nextBoolean() ? key() : new byte[0];
    event.kind = Kind.WALK;
    event.backward = random.nextBoolean();
    view(event.key, target);
    view(event.lower, lower);
    view(event.upper, upper);
    NavigableMap<byte[], byte[]> ordered = event.backward ? map.descendingMap() : map;
    int wanted = 1 + random.nextInt(20);
    event.rows =
        (target.length == 0 ? ordered : ordered.tailMap(target, true))
            .keySet().stream().filter(each -> isWithin(each, lower, upper)).limit(wanted).count();
    event.exhausted = event.rows < wanted;
    rows += event.rows;
  }

  private static boolean isWithin(byte[] key, byte[] from, byte[] to) {
    return Arrays.compareUnsigned(key, from) >= 0
        && (to.length == 0 || Arrays.compareUnsigned(key, to) < 0);
  }

  private static void view(Bytes view, byte[] bytes) {
    view.wrap(bytes, 0, bytes.length);
  }

  private byte[] key() {
    byte[] key = new byte[1 + Math.min(2, random.nextInt(8))];
    for (int i = 0; i < key.length; i++) {
      key[i] = ALPHABET[random.nextInt(ALPHABET.length)];
    }
    return key;
  }

  /** A few are longer than a tape's buffer. */
  private byte[] value() {
    byte[] value = new byte[random.nextInt(1000) == 0 ? 150_000 : random.nextInt(40)];
    random.nextBytes(value);
    return value;
  }
}
