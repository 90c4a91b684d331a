package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import java.util.Arrays;

/**
 * One thread's operations. The measured loop runs them, and the final check replays them. They are
 * drawn a block ahead: reading the clock drains the processor's pipeline, so draws made one at a
 * time between two reads cannot overlap, and cost several times as much.
 */
public sealed class OperationStream permits Script {
  static final int BLOCK = 64;

  private final Operation[] operations;
  private final double[] thresholds;
  private final KeyPicker picker;
  private final Placement placement;
  private final Rng rng;
  private final boolean[] writes;
  private final int threads;
  private final int perKey;
  private final long firstInsert;
  private final boolean moved;
  private final byte[] drawnOperations = new byte[BLOCK];
  private final long[] drawnIndexes = new long[BLOCK];
  private final boolean[] drawnOwnWrites = new boolean[BLOCK];
  private int at = BLOCK - 1;
  private int round;
  private long inserts;
  private long blockSeed;

  /** Starts at the share's first operation. */
  public OperationStream(Share share) {
    Phase phase = share.phase();
    Mix mix = phase.mix();
    operations = mix.weights().keySet().toArray(Operation[]::new);
    thresholds = Arrays.stream(operations).mapToDouble(mix::share).toArray();
    for (int i = 1; i < thresholds.length; i++) {
      thresholds[i] += thresholds[i - 1];
    }
    writes = new boolean[operations.length];
    for (int i = 0; i < writes.length; i++) {
      writes[i] = operations[i].writes();
    }
    picker = KeyPickers.of(share);
    placement = new Placement(share);
    rng = new Rng(share.threadSeed());
    threads = phase.threads();
    perKey = share.scenario().operationsPerKey(share.stage());
    firstInsert = share.firstInsert();
    moved = placement.moves(mix);
    round = perKey - 1;
  }

  /** Moves on and returns the operation. */
  public Operation next() {
    if (++round == perKey) {
      round = 0;
      if (++at == BLOCK) {
        at = 0;
        drawBlock();
      }
    }
    return operation();
  }

  /** Returns the operation's place in its block. */
  int place() {
    return at;
  }

  /** Hears of the indexes of a new block, to work out ahead what follows from them. */
  void drawn(long[] indexes) {}

  /** Returns the operation. */
  public Operation operation() {
    return operations[drawnOperations[at]];
  }

  /** Returns the index of the operation's key. */
  public long index() {
    return drawnIndexes[at];
  }

  /** Returns how many operations in a row this key has had before. */
  public int round() {
    return round;
  }

  /** Returns random bits for the operation's other arguments. */
  long bits() {
    return Rng.at(blockSeed, at);
  }

  /** Returns whether an earlier operation of this stream wrote the key. False says nothing. */
  public boolean keyWasWritten() {
    return drawnOwnWrites[at];
  }

  private void drawBlock() {
    blockSeed = rng.next();
    for (int i = 0; i < BLOCK; i++) {
      int chosen = operations.length > 1 ? choose() : 0;
      drawnOperations[i] = (byte) chosen;
      drawnIndexes[i] = pick(operations[chosen], writes[chosen]);
      drawnOwnWrites[i] = picker.pickedOwnWrite();
    }
    drawn(drawnIndexes);
  }

  /** Counts the thresholds below a draw. A branch on them would be mispredicted half the time. */
  private int choose() {
    double unit = rng.unit();
    long chosen = 0;
    for (int i = 0; i < operations.length - 1; i++) {
      chosen += ~Double.doubleToRawLongBits(unit - thresholds[i]) >>> (Long.SIZE - 1);
    }
    return (int) chosen;
  }

  private long pick(Operation operation, boolean write) {
    if (operation == Operation.INSERT) {
      picker.inserted(++inserts);
      return firstInsert + (inserts - 1) * threads;
    }
    long picked = picker.pick(write);
    return moved && write ? placement.place(operation, picked) : picked;
  }
}
