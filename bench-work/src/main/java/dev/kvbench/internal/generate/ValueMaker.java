package dev.kvbench.internal.generate;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.ValueKind;
import org.jspecify.annotations.Nullable;

/** Makes one thread's values. Each is a function of the seed, the key's id and the version. */
public final class ValueMaker {
  /** The most that one thread's copy of the pool takes. */
  public static final int OWN_POOL_BYTES = 320 << 10;

  private final Dataset data;
  private final Versions versions;
  private final ValueFormat format;
  private final @Nullable SampleFormat sample;
  private final byte[] source;
  private final int plainBytes;
  private final Bytes value = new Bytes();
  private byte[] buffer = new byte[0];

  /** A small pool is copied once, so that values are stamped in place instead of being copied. */
  private byte @Nullable [] ownPool;

  ValueMaker(ValuePool pool, Versions versions) {
    this.data = pool.data();
    this.versions = versions;
    this.format = new ValueFormat(pool, versions);
    this.sample = pool.sampleFormat(versions);
    this.source = pool.bytes();
    this.plainBytes = format.plainBytes();
  }

  /** Allocates now what making values needs, so that no operation has to. */
  public void reserve() {
    buffer = Packed.grow(buffer, Math.max(1, data.valueSize().max()));
    if (sample == null && data.values() != ValueKind.RAMP && source.length <= OWN_POOL_BYTES) {
      ownPool = source.clone();
    }
  }

  /** Returns a put's value or a merge's operand, valid until the next call. */
  public Bytes value(long id, long version) {
    long origin = format.origin(id);
    byte[] own = ownPool;
    if (plainBytes > 0 && own != null) {
      int from = format.start(id, version);
      Words.put(own, from, format.stamp(origin, version));
      return value.wrap(own, from, plainBytes);
    }
    return anyValue(id, origin, version);
  }

  /** Returns the operand of {@code counter} values that follows so many of its key. */
  public Bytes counter(long earlier) {
    int size = Math.max(1, data.valueSize().max());
    buffer = Packed.grow(buffer, size);
    Words.putHead(buffer, 0, size, earlier % data.operationsPerKey());
    return value.wrap(buffer, 0, size);
  }

  private Bytes anyValue(long id, long origin, long version) {
    if (sample != null) {
      int size = sample.sizeOf(id, origin, version);
      buffer = Packed.grow(buffer, size);
      sample.write(id, origin, version, buffer);
      return value.wrap(buffer, 0, size);
    }
    int size = format.size(origin, versions.code(version));
    long mark = format.mark(version, size);
    int from = format.start(id, mark);
    byte[] array = ownPool;
    if (array == null) {
      copy(from, size);
      array = buffer;
      from = 0;
    }
    Words.putHead(array, from, format.stampBytes(size), format.stamp(origin, mark));
    return value.wrap(array, from, size);
  }

  private void copy(int start, int size) {
    if (buffer.length < size) {
      buffer = Packed.grow(buffer, size);
    }
    for (int done = 0, from = start; done < size; from = 0) {
      int part = Math.min(size - done, source.length - from);
      System.arraycopy(source, from, buffer, done, part);
      done += part;
    }
  }
}
