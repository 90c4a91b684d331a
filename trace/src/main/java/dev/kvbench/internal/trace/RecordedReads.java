package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.KeyReader;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;

/** Records the reads of a session or a snapshot. */
class RecordedReads implements EngineReader {
  final RecordedStore store;
  private final EngineReader engine;
  private final KeyCopy asked = new KeyCopy();
  private final KeyReader keys = new KeyReader();

  RecordedReads(RecordedStore store, EngineReader engine) {
    this.store = store;
    this.engine = engine;
  }

  @Override
  public final boolean get(Bytes key, Bytes value) {
    Bytes copy = asked.of(key);
    return got(copy, engine.get(key, value), value);
  }

  final boolean got(Bytes key, boolean found, Bytes value) {
    store.recorder.call().get(store.space, key, found ? value.length() : Value.ABSENT).commit();
    return found;
  }

  @Override
  public final void multiGet(byte[] packed, int length, int count, Page values) {
    engine.multiGet(packed, length, count, values);
    Call call = store.recorder.call();
    keys.wrap(packed, length);
    for (int at = 0; at < values.length() && keys.next(); ) {
      int size = Packed.getInt(values.array(), at);
      call.get(store.space, keys.key(), size == Packed.ABSENT ? Value.ABSENT : size);
      at += Packed.ITEM_HEADER + Math.max(0, size);
    }
    call.commit();
  }

  @Override
  public final EngineCursor cursor() {
    return new RecordedWalk.Plain(store, engine.cursor());
  }

  @Override
  public final EngineRangeCursor rangeCursor() {
    return new RecordedWalk.Ranged(store, engine.rangeCursor());
  }

  @Override
  public final void close() {
    engine.close();
  }
}
