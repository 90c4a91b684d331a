package dev.kvbench.agent.internal.rocks;

import dev.kvbench.agent.internal.weave.Weaver;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksObject;

/**
 * The woven field of a {@link RocksObject}. A database or transaction has its store there, a column
 * family's handle its space, and an iterator its walk.
 */
final class Tags {
  private static final VarHandle TAG = find();

  private Tags() {}

  static @Nullable Object of(@Nullable Object object) {
    return object instanceof RocksObject tagged ? (Object) TAG.get(tagged) : null;
  }

  /** Sets the tag, and returns the one before. */
  static @Nullable Object swap(Object object, @Nullable Object tag) {
    return (Object) TAG.getAndSet((RocksObject) object, tag);
  }

  private static VarHandle find() {
    try {
      return MethodHandles.privateLookupIn(RocksObject.class, MethodHandles.lookup())
          .findVarHandle(RocksObject.class, Weaver.TAG, Object.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("rocksdbjni was loaded before the agent started", e);
    }
  }
}
