package dev.kvbench.api;

import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineTransaction;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds what an engine's session lacks, but for transactions, which need the store's {@link
 * Writers}. A recording sits above it, and so holds the application's calls whatever the engine.
 */
final class EmulatedSession extends EmulatedReads implements EngineSession {
  private final EngineSession engine;
  private final Terms terms;
  private final IntConsumer carried;
  private @Nullable RangeEraser eraser;

  private EmulatedSession(EngineSession engine, Terms terms, IntConsumer carried) {
    super(engine, terms.abilities());
    this.engine = engine;
    this.terms = terms;
    this.carried = carried;
  }

  /** Returns the session itself if it lacks nothing. {@code carried} hears of memory in use. */
  static EngineSession over(EngineSession engine, Terms terms, IntConsumer carried) {
    return Stream.of(
                Ability.MULTI_GET, Ability.BOUNDED_CURSOR, Ability.DELETE_RANGE, Ability.SNAPSHOT)
            .allMatch(terms.abilities()::provides)
        ? engine
        : new EmulatedSession(engine, terms, carried);
  }

  @Override
  public void put(Bytes key, Bytes value) {
    engine.put(key, value);
  }

  @Override
  public void delete(Bytes key) {
    engine.delete(key);
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    engine.merge(key, operand);
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    engine.write(packed, length, count);
  }

  @Override
  public void deleteRange(Bytes from, Bytes to) {
    if (terms.abilities().provides(Ability.DELETE_RANGE)) {
      engine.deleteRange(from, to);
      return;
    }
    if (eraser == null) {
      eraser = new RangeEraser();
    }
    carried.accept(eraser.erase(engine, rangeCursor(), from, to));
  }

  @Override
  public EngineReader openSnapshot() {
    return terms.abilities().provides(Ability.SNAPSHOT)
        ? new EmulatedReads(engine.openSnapshot(), terms.abilities())
        : new CursorSnapshot(rangeCursor(), terms.info().maxKeyBytes());
  }

  @Override
  public EngineTransaction beginTransaction() {
    return engine.beginTransaction();
  }
}
