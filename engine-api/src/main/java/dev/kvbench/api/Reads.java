package dev.kvbench.api;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineReader;
import dev.kvbench.api.spi.Page;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The reads that a session and a snapshot have in common, each by the engine or by an emulation.
 */
final class Reads {
  private final Session session;
  private final Gate gate;
  private final EngineReader engine;
  private final Abilities abilities;
  private final @Nullable Handle snapshot;

  Reads(Session session, EngineReader engine, Abilities abilities, @Nullable Handle snapshot) {
    this.session = session;
    this.gate = session.gate();
    this.engine = engine;
    this.abilities = abilities;
    this.snapshot = snapshot;
  }

  boolean get(Bytes key, Bytes value) {
    session.checkKey(key);
    requireNonNull(value, "the view for the value is null");
    enter();
    try {
      boolean found = engine.get(key, value);
      session.carried(value.length());
      return found;
    } catch (KvException e) {
      throw session.explain(e);
    } finally {
      gate.leave();
    }
  }

  void multiGet(Keys keys, Values values) {
    Arguments.checkLength(
        "key", requireNonNull(keys, "the keys are null").longest(), session.maxKeyBytes());
    Page answers = requireNonNull(values, "the holder for the values is null").cleared();
    abilities.require(Ability.MULTI_GET);
    Page asked = keys.packed();
    enter();
    try {
      if (asked.rows() > 0) {
        engine.multiGet(asked.array(), asked.length(), asked.rows(), answers);
      }
      values.index(asked.rows());
      session.carried(Math.max(asked.length(), answers.length()));
    } catch (KvException e) {
      throw session.explain(e);
    } finally {
      gate.leave();
    }
  }

  List<byte @Nullable []> multiGet(List<byte[]> keys) {
    Values values = new Values();
    multiGet(Keys.of(keys), values);
    return values.toList();
  }

  Cursor cursor(Runnable afterClose) {
    return inside(
        () -> {
          EngineCursor cursor = engine.cursor();
          return new Cursor(session, cursor, hold(cursor, afterClose));
        });
  }

  RangeCursor cursor(KeyRange range, Direction direction, Runnable afterClose) {
    session.check(range, direction);
    return inside(
        () -> {
          RangeWalk walk = new RangeWalk(engine.rangeCursor(), session.maxKeyBytes());
          walk.over(range, direction);
          return new RangeCursor(session, walk, hold(walk, afterClose));
        });
  }

  private Handle hold(EngineCursor cursor, Runnable afterClose) {
    return session.hold(new Handle("cursor", snapshot, cursor::close, afterClose));
  }

  <T> T inside(Supplier<T> work) {
    enter();
    try {
      return work.get();
    } catch (KvException e) {
      throw session.explain(e);
    } finally {
      gate.leave();
    }
  }

  private void enter() {
    if (snapshot == null) {
      gate.enter();
    } else {
      snapshot.enter(gate);
    }
  }
}
