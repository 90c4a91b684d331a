package dev.kvbench.api;

import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;

/** Emulates a multi-get with a get for each key. */
final class GetLoop {
  private final Bytes key = new Bytes();
  private final Bytes value = new Bytes();

  void run(EngineReader engine, byte[] keys, int length, Page values) {
    for (int at = 0; at < length; at = key.offset() + key.length()) {
      key.wrap(keys, at + Packed.ITEM_HEADER, Packed.getInt(keys, at));
      if (engine.get(key, value)) {
        values.addItem(value);
      } else {
        values.addAbsent();
      }
    }
  }
}
