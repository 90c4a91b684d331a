package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.KeyReader;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import org.lmdbjava.Cursor;
import org.lmdbjava.Dbi;
import org.lmdbjava.Env;
import org.lmdbjava.GetOp;
import org.lmdbjava.PutFlags;
import org.lmdbjava.Txn;

/**
 * One session's calls on the database, through lmdbjava alone. Its failures are lmdbjava's.
 * Subclass {@link GluedTree} does the frequent ones in C.
 */
class Tree {
  /** Where a read of rows starts. */
  enum Start {
    /** On the cursor's row. */
    HERE,
    /** One step further. */
    NEXT
  }

  private static final PutFlags[] NO_FLAGS = {};

  final Env<Span> env;
  final Dbi<Span> dbi;
  final Failures failures;
  final BatchReader batch = new BatchReader();
  private final KeyRoom keyRoom = new KeyRoom();
  private final KeyReader asked = new KeyReader();
  private final Bytes answer = new Bytes();
  private byte[] found = new byte[256];
  private byte[] beforeMerge = new byte[0];

  Tree(Env<Span> env, Dbi<Span> dbi, Failures failures) {
    this.env = env;
    this.dbi = dbi;
    this.failures = failures;
  }

  boolean get(Txn<Span> txn, Bytes key, Bytes value) {
    Span stored = dbi.get(txn, keyRoom.hold(key));
    if (stored != null) {
      stored.copyTo(answer(stored.length(), value), 0);
    }
    return stored != null;
  }

  /** Gets the newest value through a read transaction that is reset, and leaves it so. */
  boolean getNewest(Txn<Span> parked, Bytes key, Bytes value) {
    parked.renew();
    try {
      return get(parked, key, value);
    } finally {
      parked.reset();
    }
  }

  /** Answers a multi-get. */
  final void getEach(Txn<Span> txn, byte[] keys, int length, Page values) {
    for (asked.wrap(keys, length); asked.next(); ) {
      if (get(txn, asked.key(), answer)) {
        values.addItem(answer);
      } else {
        values.addAbsent();
      }
    }
  }

  /** Points a view at a buffer of this length, and returns the buffer for filling. */
  final byte[] answer(int length, Bytes value) {
    if (length > found.length) {
      found = Packed.grow(found, length);
    }
    value.wrap(found, 0, length);
    return found;
  }

  /** Moves to the first key at or after {@code from}, and returns whether there is one. */
  final boolean seek(Cursor<Span> cursor, Bytes from) {
    return from.length() == 0
        ? cursor.first()
        : cursor.get(keyRoom.hold(from), GetOp.MDB_SET_RANGE);
  }

  /** Seeks and reads forwards. */
  boolean readFrom(Cursor<Span> cursor, Bytes from, Fence fence, int limit, Page page) {
    return seek(cursor, from) && read(cursor, Start.HERE, fence, limit, page);
  }

  /** Copies rows and stays on the last. Returns false if it met the fence or the end. */
  boolean read(Cursor<Span> cursor, Start start, Fence fence, int limit, Page page) {
    for (boolean onRow = start == Start.HERE || step(cursor, fence);
        onRow && fence.admits(cursor.key());
        onRow = step(cursor, fence)) {
      if (add(cursor.key(), cursor.val(), limit, page)) {
        return true;
      }
    }
    return false;
  }

  /** Copies a row, and returns whether the page is then complete. */
  static boolean add(Span key, Span value, int limit, Page page) {
    int size = Packed.ROW_HEADER + key.length() + value.length();
    byte[] rows = page.reserve(size);
    int at = page.length();
    Packed.putInt(rows, at, key.length());
    Packed.putInt(rows, at + 4, value.length());
    key.copyTo(rows, at + Packed.ROW_HEADER);
    value.copyTo(rows, at + Packed.ROW_HEADER + key.length());
    page.advance(1, size);
    return page.rows() == limit || page.length() >= Page.TARGET_BYTES;
  }

  /** Deletes the cursor's row and those after it, up to the fence. */
  void erase(Cursor<Span> cursor, Fence fence) {
    for (boolean onRow = true; onRow && fence.admits(cursor.key()); onRow = cursor.next()) {
      cursor.delete(NO_FLAGS);
    }
  }

  /** Makes one write in a transaction of its own. */
  void commit(byte kind, Bytes key, Bytes value) {
    try (Txn<Span> writer = env.txnWrite()) {
      apply(writer, kind, key, value);
      writer.commit();
    }
  }

  /** Makes a batch's writes in a transaction of their own. */
  void commit(byte[] packed, int length) {
    try (Txn<Span> writer = env.txnWrite()) {
      applyAll(writer, packed, length);
      writer.commit();
    }
  }

  void applyAll(Txn<Span> writer, byte[] packed, int length) {
    for (batch.wrap(packed, length); batch.next(); ) {
      byte kind =
          switch (batch.kind()) {
            case PUT -> Packed.PUT;
            case DELETE -> Packed.DELETE;
            case MERGE -> Packed.MERGE;
          };
      apply(writer, kind, batch.key(), batch.value());
    }
  }

  final void apply(Txn<Span> writer, byte kind, Bytes key, Bytes value) {
    Span held = keyRoom.hold(key);
    switch (kind) {
      case Packed.PUT -> store(writer, held, 0, value);
      case Packed.DELETE -> dbi.delete(writer, held);
      case Packed.MERGE -> store(writer, held, keepOld(writer, held, value), value);
      default -> throw Packed.unknownKind(kind);
    }
  }

  void free() {
    keyRoom.free();
  }

  /** Copies the value to which a merge appends, since the put may move it. Returns its length. */
  private int keepOld(Txn<Span> writer, Span key, Bytes operand) {
    Span old = dbi.get(writer, key);
    if (old == null) {
      return 0;
    }
    if (operand.length() > Span.LONGEST - old.length()) {
      throw new IllegalArgumentException("the merged value is too large: the limit is 1 GiB");
    }
    beforeMerge = Packed.grow(beforeMerge, old.length());
    old.copyTo(beforeMerge, 0);
    return old.length();
  }

  /** Reserving lets the value go from the heap into LMDB's page with one copy. */
  private void store(Txn<Span> writer, Span key, int kept, Bytes value) {
    Span room = dbi.reserve(writer, key, kept + value.length(), NO_FLAGS);
    room.fill(0, beforeMerge, 0, kept);
    room.fill(kept, value.array(), value.offset(), value.length());
  }

  private static boolean step(Cursor<Span> cursor, Fence fence) {
    return fence.backwards() ? cursor.prev() : cursor.next();
  }
}
