package dev.kvbench.agent.internal.rocks;

import dev.kvbench.agent.internal.store.Store;
import dev.kvbench.api.Bytes;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.WriteOptions;

/**
 * Where an overload has which argument, with its receiver first, or -1. The types alone say so: the
 * first bytes are the key, and the second the value or the end of a range.
 *
 * @param owner the database or transaction
 * @param sliced whether each array is followed by an offset and a length
 */
record Signature(int owner, int family, int options, int key, int value, boolean sliced) {
  static Signature of(MethodType type) {
    int key = find(type, 0, byte[].class, ByteBuffer.class);
    return new Signature(
        Math.max(0, find(type, 0, RocksDB.class)),
        find(type, 0, ColumnFamilyHandle.class),
        find(type, 0, ReadOptions.class, WriteOptions.class),
        key,
        find(type, key + 1, byte[].class, ByteBuffer.class),
        find(type, 0, int.class) >= 0);
  }

  /** Returns the space of a handle, or of the default family for null; null if it was dropped. */
  static @Nullable Integer space(Store store, @Nullable Object handle) {
    if (!(handle instanceof ColumnFamilyHandle family)) {
      return store.space(0);
    }
    return Tags.of(family) instanceof Integer space ? space : store.space(family.getID());
  }

  /** Returns a result or an argument that is one thing or several as a list. */
  static List<?> each(@Nullable Object things) {
    if (things instanceof List<?> list) {
      return list;
    }
    return things == null ? List.of() : List.of(things);
  }

  /** Returns a buffer's remaining bytes without moving it, and anything else as it is. */
  static @Nullable Object copied(@Nullable Object argument) {
    if (argument instanceof ByteBuffer buffer) {
      byte[] bytes = new byte[buffer.remaining()];
      buffer.get(buffer.position(), bytes);
      return bytes;
    }
    return argument;
  }

  @Nullable Object family(Object[] arguments) {
    return family < 0 ? null : arguments[family];
  }

  @Nullable Object options(Object[] arguments) {
    return options < 0 ? null : arguments[options];
  }

  Bytes key(Object[] arguments) {
    return bytes(arguments, key);
  }

  Bytes value(Object[] arguments) {
    return bytes(arguments, value);
  }

  private Bytes bytes(Object[] arguments, int at) {
    if (at < 0) {
      return new Bytes();
    }
    byte[] array = (byte[]) arguments[at];
    return sliced
        ? new Bytes().wrap(array, (int) arguments[at + 1], (int) arguments[at + 2])
        : Bytes.of(array);
  }

  private static int find(MethodType type, int from, Class<?>... wanted) {
    return IntStream.range(from, type.parameterCount())
        .filter(i -> List.of(wanted).contains(type.parameterType(i)))
        .findFirst()
        .orElse(-1);
  }
}
