package dev.kvbench.engine.lmdb.internal;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.NativeLoop.Work;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import org.lmdbjava.Cursor;
import org.lmdbjava.Dbi;
import org.lmdbjava.Env;
import org.lmdbjava.Txn;

/**
 * Crosses to C once for a get, a write or 16 KiB of rows or writes. Merges and larger values are
 * left to lmdbjava, where a second copy would cost more than the crossings.
 */
final class GluedTree extends Tree {
  private static final int NOT_FOUND = -30798;

  // What kvbench_lmdb_read takes in place of a key's size.
  private static final int STAY = 0;
  private static final int STEP = -1;

  private final Glue glue;
  private final long functions;
  private final long address;
  private final Exchange exchange;

  /** Whether the last value did not fit, so that a run of such values is looked up only once. */
  private boolean large;

  GluedTree(Env<Span> env, Dbi<Span> dbi, Failures failures, Library library) {
    super(env, dbi, failures);
    glue = requireNonNull(library.glue());
    functions = library.functions();
    address = glue.kvbench_lmdb_open(functions, Handles.of(env));
    exchange = new Exchange(address);
  }

  @Override
  boolean get(Txn<Span> txn, Bytes key, Bytes value) {
    if (!large) {
      boolean found = lookUp(txn, 0, key, value);
      if (!large) {
        return found;
      }
    }
    boolean found = super.get(txn, key, value);
    large = found && value.length() > Exchange.ROOM;
    return found;
  }

  @Override
  boolean getNewest(Txn<Span> parked, Bytes key, Bytes value) {
    boolean found = !large && lookUp(parked, 1, key, value);
    return large ? super.getNewest(parked, key, value) : found;
  }

  @Override
  boolean readFrom(Cursor<Span> cursor, Bytes from, Fence fence, int limit, Page page) {
    return from.length() == 0
        ? super.readFrom(cursor, from, fence, limit, page)
        : fill(cursor, exchange.putKey(from), fence, limit, page);
  }

  @Override
  boolean read(Cursor<Span> cursor, Start start, Fence fence, int limit, Page page) {
    return fill(cursor, start == Start.HERE ? STAY : STEP, fence, limit, page);
  }

  @Override
  void erase(Cursor<Span> cursor, Fence fence) {
    exchange.putBound(fence.bound());
    check(glue.kvbench_lmdb_erase(address, Handles.of(cursor)));
  }

  @Override
  void commit(byte kind, Bytes key, Bytes value) {
    if (isForGlue(kind) && Packed.WRITE_HEADER + key.length() + value.length() <= Exchange.ROOM) {
      check(glue.kvbench_lmdb_commit(address, exchange.putWrite(kind, key, value)));
    } else {
      super.commit(kind, key, value);
    }
  }

  @Override
  void commit(byte[] packed, int length) {
    if (length <= Exchange.ROOM && !batch.wrap(packed, length).hasMerges()) {
      check(glue.kvbench_lmdb_commit(address, exchange.put(packed, 0, length)));
    } else {
      super.commit(packed, length);
    }
  }

  /** Gives the glue each run of writes that it can take, and lmdbjava the writes between. */
  @Override
  void applyAll(Txn<Span> writer, byte[] packed, int length) {
    int run = 0;
    int start = 0;
    for (batch.wrap(packed, length); batch.next(); ) {
      int end = batch.value().offset() + batch.value().length();
      boolean alone = !isForGlue(packed[start]) || end - start > Exchange.ROOM;
      if (alone || end - run > Exchange.ROOM) {
        applyRun(writer, packed, run, start);
        run = start;
      }
      if (alone) {
        apply(writer, packed[start], batch.key(), batch.value());
        run = end;
      }
      start = end;
    }
    applyRun(writer, packed, run, length);
  }

  private void applyRun(Txn<Span> writer, byte[] packed, int start, int end) {
    if (end > start) {
      check(
          glue.kvbench_lmdb_apply(
              address, Handles.of(writer), exchange.put(packed, start, end - start)));
    }
  }

  @Override
  void free() {
    glue.kvbench_lmdb_close(address);
    super.free();
  }

  boolean loop(Work work, long first, long count, long keys) {
    return glue.kvbench_lmdb_loop(address, work.code(), first, count, keys) != 0;
  }

  /** Returns whether the key is present, and fetches its value unless that sets {@link #large}. */
  private boolean lookUp(Txn<Span> txn, int parked, Bytes key, Bytes value) {
    int code = glue.kvbench_lmdb_get(address, Handles.of(txn), exchange.putKey(key), parked);
    if (code == NOT_FOUND) {
      return false;
    }
    check(code);
    int size = exchange.size();
    if (size > Exchange.ROOM) {
      large = true;
    } else {
      exchange.copyAnswer(answer(size, value), 0, size);
    }
    return true;
  }

  private boolean fill(Cursor<Span> cursor, int firstMove, Fence fence, int limit, Page page) {
    exchange.putBound(fence.bound());
    long handle = Handles.of(cursor);
    int backwards = fence.backwards() ? 1 : 0;
    for (int move = firstMove; ; move = STEP) {
      check(glue.kvbench_lmdb_read(address, handle, move, backwards, limit - page.rows()));
      int stop = exchange.takeRows(page);
      if (stop != Exchange.STOP_FULL || exchange.takeLastRow(limit, page)) {
        return stop != Exchange.STOP_END;
      }
    }
  }

  private static boolean isForGlue(byte kind) {
    return kind == Packed.PUT || kind == Packed.DELETE;
  }

  private void check(int code) {
    if (code != 0) {
      throw failures.of(code, glue.kvbench_lmdb_describe(functions, code));
    }
  }
}
