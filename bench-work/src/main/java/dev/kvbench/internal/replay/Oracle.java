package dev.kvbench.internal.replay;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.trace.Event;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.h2.mvstore.Cursor;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.WriteBuffer;
import org.h2.mvstore.type.BasicDataType;
import org.h2.mvstore.type.ByteArrayDataType;
import org.h2.mvstore.type.LongDataType;

/** A sorted map from keys to the prints of their values, which goes to a file as it grows. */
final class Oracle implements AutoCloseable {
  private static final int MOST_UNSAVED_BYTES = 96 << 20;
  private static final int CACHE_MEBIBYTES = 64;
  private static final int LEAST_PERCENT_LIVE = 40;

  /**
   * What a walk returns.
   *
   * @param from the start of the keys on which the answer depends
   * @param to their end; empty if they have none
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Walked(long rows, long digest, byte[] from, byte[] to) {}

  private final Print print = new Print();
  private final Path file;
  private final MVStore store;
  private final MVMap<byte[], Long> map;

  Oracle(Path file) {
    this.file = file;
    // Without commits of its own, the store never frees a page under a cursor.
    store =
        new MVStore.Builder()
            .fileName(file.toAbsolutePath().toString())
            .cacheSize(CACHE_MEBIBYTES)
            .autoCommitDisabled()
            .autoCommitBufferSize(0)
            .open();
    store.setRetentionTime(0);
    store.setVersionsToKeep(0);
    map =
        store.openMap(
            "rows",
            new MVMap.Builder<byte[], Long>()
                .keyType(new Unsigned())
                .valueType(LongDataType.INSTANCE));
  }

  long get(byte[] key) {
    return map.getOrDefault(key, Print.ABSENT);
  }

  /** Sets a key's print, and returns whether the key is new. */
  boolean put(byte[] key, long value) {
    boolean added = map.put(key, value) == null;
    save();
    return added;
  }

  void merge(byte[] key, long operand) {
    long old = get(key);
    put(key, old == Print.ABSENT ? operand : Print.joined(old, operand));
  }

  void delete(byte[] key) {
    map.remove(key);
    save();
  }

  void deleteRange(byte[] from, byte[] to) {
    for (byte[] key = map.ceilingKey(from);
        key != null && isBefore(key, to);
        key = map.higherKey(key)) {
      delete(key);
    }
  }

  /** Reads at most so many rows as a walk does. */
  Walked walk(Event walk, long wanted) {
    byte[] target = walk.key.toArray();
    byte[] from = walk.lower.toArray();
    byte[] to = walk.upper.toArray();
    if (!walk.backward && Arrays.compareUnsigned(target, from) > 0) {
      from = target;
    } else if (walk.backward && target.length > 0 && isBefore(target, to)) {
      to = after(target);
    }
    byte[] start = !walk.backward ? from : to.length == 0 ? map.lastKey() : map.lowerKey(to);
    long rows = 0;
    long digest = 0;
    Cursor<byte[], Long> cursor = map.cursor(start, null, walk.backward);
    while (cursor.hasNext()) {
      byte[] key = cursor.next();
      if (Arrays.compareUnsigned(key, from) < 0 || !isBefore(key, to)) {
        break;
      }
      digest = print.row(digest, Bytes.of(key), cursor.getValue());
      if (++rows == wanted) {
        return walk.backward
            ? new Walked(rows, digest, key, to)
            : new Walked(rows, digest, from, after(key));
      }
    }
    return new Walked(rows, digest, from, to);
  }

  void forEach(BiConsumer<byte[], Long> action) {
    for (Cursor<byte[], Long> cursor = map.cursor(null); cursor.hasNext(); ) {
      action.accept(cursor.next(), cursor.getValue());
    }
  }

  /** Returns the least key after this one. */
  static byte[] after(byte[] key) {
    return Arrays.copyOf(key, key.length + 1);
  }

  /** Returns whether a key is before an upper bound, of which the empty one is open. */
  static boolean isBefore(byte[] key, byte[] to) {
    return to.length == 0 || Arrays.compareUnsigned(key, to) < 0;
  }

  @Override
  public void close() throws IOException {
    store.closeImmediately();
    Files.delete(file);
  }

  private void save() {
    if (store.getUnsavedMemory() > MOST_UNSAVED_BYTES) {
      store.compact(LEAST_PERCENT_LIVE, MOST_UNSAVED_BYTES / 8);
      store.commit();
    }
  }

  private static final class Unsigned extends BasicDataType<byte[]> {
    private static final int ARRAY_BYTES = 24;

    @Override
    public int compare(byte[] one, byte[] other) {
      return Arrays.compareUnsigned(one, other);
    }

    @Override
    public int getMemory(byte[] key) {
      return ARRAY_BYTES + key.length;
    }

    @Override
    public void write(WriteBuffer buffer, byte[] key) {
      ByteArrayDataType.INSTANCE.write(buffer, key);
    }

    @Override
    public byte[] read(ByteBuffer buffer) {
      return ByteArrayDataType.INSTANCE.read(buffer);
    }

    @Override
    public byte[][] createStorage(int size) {
      return new byte[size][];
    }
  }
}
