package dev.kvbench.api;

import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.KeyReader;
import dev.kvbench.api.spi.Page;

/** Emulates a multi-get with a get for each key. */
final class GetLoop {
  private final KeyReader asked = new KeyReader();
  private final Bytes value = new Bytes();

  void run(EngineReader engine, byte[] keys, int length, Page values) {
    for (asked.wrap(keys, length); asked.next(); ) {
      if (engine.get(asked.key(), value)) {
        values.addItem(value);
      } else {
        values.addAbsent();
      }
    }
  }
}
