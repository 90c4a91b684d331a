package dev.kvbench.jmh;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.OperationStream;
import dev.kvbench.internal.generate.Share;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.suite.Request;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.ThreadParams;

/**
 * One thread's keys, in the order of {@link #pattern}, and their values. Every key is in the {@link
 * LoadedStore}, and every engine gets the same ones. Drawing counts as part of your benchmark.
 */
@State(Scope.Thread)
public class Draws extends DataParameters {
  private record Source(OperationStream stream, Keys keys, ValueMaker values) {
    long id() {
      return keys.id(stream.index());
    }
  }

  private @Nullable Source source;

  /** Called by JMH. */
  public Draws() {}

  /** Called by JMH. */
  @Setup(Level.Trial)
  public final void startDrawing(ThreadParams thread) {
    Scenario scenario = scenario(thread.getThreadCount());
    Generator generator = new Generator(scenario, Request.USUAL_SEED, Integer.MAX_VALUE);
    Share share = new Share(scenario, Request.USUAL_SEED, 1, thread.getThreadIndex());
    source = new Source(new OperationStream(share), generator.keys(), generator.maker());
    source.values().reserve();
  }

  /** Draws a key. */
  public final byte[] nextKey() {
    return nextKeyView().toArray();
  }

  /** Draws a key without allocating, for a {@code Session}. It is valid until the next draw. */
  public final Bytes nextKeyView() {
    Source own = requireNonNull(source);
    own.stream().next();
    return own.keys().key(own.id());
  }

  /** Returns the index of the key last drawn, as {@link LoadedStore#key} takes it. */
  public final long index() {
    return requireNonNull(source).stream().index();
  }

  /** Returns the generated value of the key last drawn, which is what a plain load gave it. */
  public final byte[] value() {
    return valueView().toArray();
  }

  /** Returns that value without allocating. It is valid until the next value is taken. */
  public final Bytes valueView() {
    Source own = requireNonNull(source);
    return own.values().value(own.id(), 0);
  }
}
