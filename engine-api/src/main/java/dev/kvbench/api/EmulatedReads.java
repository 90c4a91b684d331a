package dev.kvbench.api;

import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineRangeCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.Page;

/** Adds the reads that an engine's session or snapshot lacks. */
class EmulatedReads implements EngineReader {
  private final EngineReader engine;
  private final Abilities abilities;
  private final GetLoop gets = new GetLoop();

  EmulatedReads(EngineReader engine, Abilities abilities) {
    this.engine = engine;
    this.abilities = abilities;
  }

  @Override
  public final boolean get(Bytes key, Bytes value) {
    return engine.get(key, value);
  }

  @Override
  public final void multiGet(byte[] keys, int length, int count, Page values) {
    if (abilities.provides(Ability.MULTI_GET)) {
      engine.multiGet(keys, length, count, values);
    } else {
      gets.run(engine, keys, length, values);
    }
  }

  @Override
  public final EngineCursor cursor() {
    return engine.cursor();
  }

  @Override
  public final EngineRangeCursor rangeCursor() {
    return abilities.provides(Ability.BOUNDED_CURSOR)
        ? engine.rangeCursor()
        : new FencedCursor(engine.cursor());
  }

  @Override
  public final void close() {
    engine.close();
  }
}
