package dev.kvbench.engine.plugin.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.Packed;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Turns a batch with merges into one of puts and deletes that has the same effect. */
final class MergeResolution {
  private static final byte[] NOTHING = {};

  /** A key's last write so far. */
  private record Outcome(byte kind, Bytes value) {}

  private MergeResolution() {}

  /** Writes a checked batch, while the caller keeps all other writers out. */
  static void write(EngineSession session, BatchReader batch) {
    Map<byte[], Outcome> outcomes = new TreeMap<>(Arrays::compareUnsigned);
    while (batch.next()) {
      byte[] key = batch.key().toArray();
      byte[] head = NOTHING;
      if (batch.kind() == BatchReader.Kind.MERGE) {
        Outcome earlier = outcomes.get(key);
        head = earlier != null ? earlier.value().array() : stored(session, key);
      }
      Bytes tail = batch.value();
      byte[] value = Arrays.copyOf(head, head.length + tail.length());
      System.arraycopy(tail.array(), tail.offset(), value, head.length, tail.length());
      outcomes.put(
          key,
          new Outcome(
              batch.kind() == BatchReader.Kind.DELETE ? Packed.DELETE : Packed.PUT,
              Bytes.of(value)));
    }
    byte[] resolved = pack(outcomes);
    session.write(resolved, resolved.length, outcomes.size());
  }

  private static byte[] stored(EngineSession session, byte[] key) {
    Bytes value = new Bytes();
    return session.get(Bytes.of(key), value) ? value.toArray() : NOTHING;
  }

  private static byte[] pack(Map<byte[], Outcome> outcomes) {
    long size =
        outcomes.entrySet().stream()
            .mapToLong(each -> (long) each.getKey().length + each.getValue().value().length())
            .map(bytes -> Packed.WRITE_HEADER + bytes)
            .sum();
    ByteBuffer writes = ByteBuffer.allocate(Math.toIntExact(size)).order(ByteOrder.LITTLE_ENDIAN);
    outcomes.forEach(
        (key, outcome) -> {
          writes.put(outcome.kind()).putInt(key.length).putInt(outcome.value().length());
          writes.put(key).put(outcome.value().array());
        });
    return writes.array();
  }
}
