package dev.kvbench.internal.synthetic;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.check.AnswerCheck;
import dev.kvbench.internal.check.ThreadWork;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.Share;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.ValueKind;
import dev.kvbench.internal.source.Answers;
import dev.kvbench.internal.source.Pace;
import dev.kvbench.internal.source.Source;
import dev.kvbench.internal.source.Transfer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives the loop one thread's script, with the bytes of its values. */
final class SyntheticSource implements Source {
  private final Script script;
  private final Share share;
  private final ValueMaker values;
  private final boolean ranges;
  private final boolean merges;
  private final boolean counters;
  private final @Nullable AnswerCheck check;
  private final @Nullable Transfer transfer;
  private final Consumer<ThreadWork> whenClosed;

  SyntheticSource(
      Generator generator,
      Script script,
      @Nullable AnswerCheck check,
      Consumer<ThreadWork> whenClosed) {
    this.script = script;
    this.share = script.share();
    this.values = generator.maker();
    this.counters = generator.scenario().data().values() == ValueKind.COUNTER;
    this.check = check;
    this.whenClosed = whenClosed;
    Mix mix = share.phase().mix();
    this.merges = mix.has(Operation.MERGE);
    this.ranges = mix.weights().keySet().stream().anyMatch(Operation::isRanged);
    this.transfer =
        mix.has(Operation.TRANSFER)
            ? new SyntheticTransfer(
                generator, script, values, check == null ? null : check.balances())
            : null;
    if (mix.writes() && share.operations() > 0) {
      values.reserve();
    }
  }

  @Override
  public long operations() {
    return share.phase().mix().isWholeStore() ? 1 : share.operations();
  }

  @Override
  public @Nullable Pace pace() {
    double rate = share.phase().extent().rate();
    return rate > 0 ? new EvenPace(1e9 / rate, share.phase().threads(), share.thread()) : null;
  }

  @Override
  public Operation next() {
    return script.next();
  }

  @Override
  public Bytes key() {
    return ranges && script.operation().isRanged() ? script.from() : script.key();
  }

  @Override
  public Bytes value() {
    if (!merges || script.operation() != Operation.MERGE) {
      return values.value(script.id(), script.putVersion());
    }
    return counters
        ? values.counter(script.round())
        : values.value(script.id(), script.operandVersion());
  }

  @Override
  public Bytes to() {
    return script.to();
  }

  @Override
  public long rows() {
    return script.rows();
  }

  @Override
  public Transfer transfer() {
    return requireNonNull(transfer);
  }

  @Override
  public Answers answers() {
    return check == null ? Answers.UNCHECKED : check;
  }

  @Override
  public void close() {
    if (check != null) {
      whenClosed.accept(check.work());
    }
  }

  /** The threads take turns, with the same gap between any two operations. */
  private record EvenPace(double gapNanos, int threads, int thread) implements Pace {
    @Override
    public long dueNanos(long number) {
      return (long) (gapNanos * ((double) number * threads + thread));
    }

    @Override
    public long spanNanos(long operations) {
      return (long) (gapNanos * (double) operations * threads);
    }
  }
}
