package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import java.util.Arrays;

/** One thread's operations. The measured loop runs them, and the final check replays them. */
public final class OperationStream {
  private final Operation[] operations;
  private final double[] thresholds;
  private final KeyPicker picker;
  private final SizePicker rangeSizes;
  private final Rng rng;
  private final long keys;
  private final int threads;
  private final int thread;
  private final int perKey;
  private final long firstInsert;
  private final boolean ownKeysOnly;
  private Operation operation;
  private long index;
  private long inserts;
  private int round;
  private int rangeSize;

  /** Starts at the share's first operation. */
  public OperationStream(Share share) {
    Phase phase = share.phase();
    Mix mix = phase.mix();
    operations = mix.weights().keySet().toArray(Operation[]::new);
    thresholds = Arrays.stream(operations).mapToDouble(mix::share).toArray();
    for (int i = 1; i < thresholds.length; i++) {
      thresholds[i] += thresholds[i - 1];
    }
    picker = KeyPickers.of(share);
    rangeSizes = new SizePicker(phase.rangeSize());
    rng = new Rng(share.threadSeed());
    keys = share.scenario().data().keys();
    threads = phase.threads();
    thread = share.thread();
    perKey = share.scenario().operationsPerKey(share.stage());
    firstInsert = share.firstInsert();
    ownKeysOnly =
        mix.orderMatters() && threads > 1 && !share.scenario().picksDistinctKeys(share.stage());
    operation = operations[0];
    round = perKey - 1;
  }

  /** Moves on and returns the operation. */
  public Operation next() {
    if (++round == perKey) {
      round = 0;
      if (operations.length > 1) {
        operation = choose();
      }
      index = pick();
    }
    if (operation == Operation.RANGE) {
      rangeSize = rangeSizes.pick(rng.next());
    }
    return operation;
  }

  /** Returns the index of the operation's key. */
  public long index() {
    return index;
  }

  /** Returns how many operations in a row this key has had before. */
  public int round() {
    return round;
  }

  /** Returns how many rows a seek or range asks for. */
  public int rows() {
    return operation == Operation.RANGE ? rangeSize : 1;
  }

  /** Returns whether an earlier operation of this stream wrote the key. False says nothing. */
  public boolean keyWasWritten() {
    return picker.pickedOwnWrite();
  }

  private Operation choose() {
    double unit = rng.unit();
    int i = 0;
    while (i < operations.length - 1 && unit >= thresholds[i]) {
      i++;
    }
    return operations[i];
  }

  private long pick() {
    if (operation == Operation.INSERT) {
      picker.inserted(++inserts);
      return firstInsert + (inserts - 1) * threads;
    }
    boolean write = operation.writes();
    long picked = picker.pick(write);
    if (!ownKeysOnly || !write || picked >= keys) {
      return picked;
    }
    // Where the order of writes matters, each key has one writer, so scheduling cannot matter.
    long own = picked - picked % threads + thread;
    return own < keys ? own : own - threads;
  }
}
