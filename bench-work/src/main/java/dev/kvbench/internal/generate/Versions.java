package dev.kvbench.internal.generate;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Numbers the writes of a scenario. A write's <em>version</em> goes into its bytes, so that a value
 * says which write it came from. The low bits are a <em>code</em>: the stage of a put, or that it
 * is a merge's operand or a balance. The high bits are a serial number, or the balance.
 */
public final class Versions {
  /** Stands for the version of a key that is not there. */
  public static final long ABSENT = -1;

  /** Stands for that of a value with no bytes of a put: it is empty, or has only operands. */
  public static final long EMPTY = -2;

  /** As many as eight printable characters hold. */
  static final int BITS = 48;

  static final long MASK = (1L << BITS) - 1;
  private static final int OPERAND_STAGE_SHIFT = 36;

  private final Scenario scenario;
  private final int operandCode;
  private final int balanceCode;
  private final int codeBits;
  private final int codeMask;
  private final long numbered;
  private final long raced;

  /** Works out the codes. The fewer they are, the more of a short value tells writes apart. */
  public Versions(Scenario scenario) {
    this.scenario = scenario;
    int codes = scenario.lastStage() + 1;
    operandCode = scenario.has(Operation.MERGE) ? codes++ : -1;
    balanceCode = scenario.has(Operation.TRANSFER) ? codes++ : -1;
    codeBits = Integer.SIZE - Integer.numberOfLeadingZeros(codes - 1);
    codeMask = (1 << codeBits) - 1;
    numbered = stages(scenario::repeatsPuts) | (balanceCode < 0 ? 0 : 1L << balanceCode);
    raced = stages(scenario::racesPuts);
  }

  private long stages(IntPredicate test) {
    return IntStream.rangeClosed(scenario.firstStage(), scenario.lastStage())
        .filter(test)
        .mapToLong(stage -> 1L << stage)
        .sum();
  }

  /** Returns a version's code, which for a put is its stage. */
  public int code(long version) {
    return (int) version & codeMask;
  }

  /** Returns what a version has beside its code. */
  public long serial(long version) {
    return version >>> codeBits;
  }

  /** Returns the thread that made a numbered put. */
  public int thread(long version) {
    return (int) (serial(version) % scenario.stage(code(version)).threads());
  }

  /** Returns whether another thread may have put the same key in the same stage. */
  public boolean isRaced(long version) {
    return version >= 0 && (raced >>> code(version) & 1) != 0;
  }

  /** Returns as much of a version as does not depend on how threads were scheduled. */
  public long settled(long version) {
    return isRaced(version) ? code(version) : version;
  }

  /** Returns whether a version has one of these codes, and a serial number only if that has. */
  public boolean isAmong(long version, long codes) {
    int code = code(version);
    return (codes >>> code & 1) != 0 && (version == code || (numbered >>> code & 1) != 0);
  }

  /** Returns the version of an account with this balance. */
  public long ofBalance(long balance) {
    return (balance << codeBits | balanceCode) & MASK;
  }

  /** Returns an account's balance. The load leaves it at 0. */
  public long balance(long version) {
    return code(version) == balanceCode
        ? version << (Long.SIZE - BITS) >> (Long.SIZE - BITS + codeBits)
        : 0;
  }

  /** Says which write a version belongs to; {@code whole} says that none of it was cut off. */
  public String describe(long version, boolean whole) {
    if (version < 0) {
      return version == ABSENT ? "nothing" : "an empty value";
    }
    int code = code(version);
    if (code == balanceCode) {
      return "a balance of " + balance(version);
    }
    if (code < scenario.firstStage() || code > scenario.lastStage()) {
      return "a value that no phase wrote";
    }
    String stage = stageName(code);
    if (version == code) {
      return describeAny(code);
    }
    return whole
        ? "the value from operation "
            + serial(version) / scenario.stage(code).threads()
            + " of thread "
            + thread(version)
            + " in "
            + stage
        : "the value marked " + serial(version) + " from " + stage;
  }

  /** Says which writes have a code. */
  public String describeAny(int code) {
    if (code == balanceCode) {
      return "a balance";
    }
    return ((numbered >>> code & 1) == 0 ? "the value from " : "a value from ") + stageName(code);
  }

  private String stageName(int stage) {
    return stage == 0 ? "the load" : "phase " + Names.quote(scenario.stage(stage).name());
  }

  /** Returns by how much a thread's puts differ from one operation to the next. */
  long putStep(int stage) {
    return (numbered >>> stage & 1) == 0 ? 0 : (long) scenario.stage(stage).threads() << codeBits;
  }

  /** Returns the version that a thread's put would have before its first operation. */
  long firstPut(int stage, int thread) {
    return putStep(stage) == 0 ? stage : (long) thread << codeBits | stage;
  }

  long operand(int stage, int thread, long number) {
    long serial = number * scenario.stage(stage).threads() + thread;
    long within = serial & ((1L << OPERAND_STAGE_SHIFT) - 1);
    return ((long) stage << OPERAND_STAGE_SHIFT | within) << codeBits | operandCode;
  }

  int operandCode() {
    return operandCode;
  }

  long balanceCodes() {
    return 1L << balanceCode;
  }

  int operandStage(long version) {
    return (int) (serial(version) >>> OPERAND_STAGE_SHIFT);
  }

  /** Returns the thread that merged an operand, or -1 if no stage of the scenario did. */
  int operandThread(long version) {
    int stage = operandStage(version);
    long within = serial(version) & ((1L << OPERAND_STAGE_SHIFT) - 1);
    return stage < 1 || stage > scenario.lastStage()
        ? -1
        : (int) (within % scenario.stage(stage).threads());
  }
}
