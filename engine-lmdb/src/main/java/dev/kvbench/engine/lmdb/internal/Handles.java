package dev.kvbench.engine.lmdb.internal;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import jnr.ffi.Pointer;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.Cursor;
import org.lmdbjava.Env;
import org.lmdbjava.Txn;

/** The native objects behind lmdbjava's, for which it has no accessors. */
final class Handles {
  private static final @Nullable VarHandle ENV = find(Env.class, "ptr");
  private static final @Nullable VarHandle TXN = find(Txn.class, "ptr");
  private static final @Nullable VarHandle CURSOR = find(Cursor.class, "ptrCursor");

  private Handles() {}

  static boolean available() {
    return ENV != null && TXN != null && CURSOR != null;
  }

  static long of(Env<Span> env) {
    return ((Pointer) requireNonNull(ENV).get(env)).address();
  }

  static long of(Txn<Span> txn) {
    return ((Pointer) requireNonNull(TXN).get(txn)).address();
  }

  static long of(Cursor<Span> cursor) {
    return ((Pointer) requireNonNull(CURSOR).get(cursor)).address();
  }

  private static @Nullable VarHandle find(Class<?> type, String field) {
    try {
      return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
          .findVarHandle(type, field, Pointer.class);
    } catch (ReflectiveOperationException e) {
      return null;
    }
  }
}
