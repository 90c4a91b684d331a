package dev.kvbench.api;

/** A session's {@link Gate} as its writes pass it: together with the store's {@link Writers}. */
final class WriteGate {
  private final Gate gate;
  private final Writers writers;

  /** Once set, every write of the session goes through {@link Writers}. */
  private volatile boolean guarding;

  WriteGate(Gate gate, Writers writers) {
    this.gate = gate;
    this.writers = writers;
  }

  /** Enters for a plain write, and returns what to give to {@link #leave}. */
  boolean enter() {
    gate.enter();
    // Read inside the gate: either this sees the change, or Writers.engage sees the gate busy.
    if (!writers.engaged()) {
      return false;
    }
    try {
      writers.checkOutsideTransaction("write to the store");
    } catch (IllegalStateException e) {
      gate.leave();
      throw e;
    }
    guard(false);
    return true;
  }

  void leave(boolean guarded) {
    if (guarded) {
      writers.leave(false);
    }
    gate.leave();
  }

  /**
   * Enters for a whole run of a body, so that no close ends the transaction from another thread.
   */
  void enterTransaction(boolean alone) {
    writers.checkOutsideTransaction("start another transaction");
    writers.engage();
    gate.enter();
    guard(alone);
    gate.hold(true);
    writers.markTransaction(true);
  }

  void leaveTransaction(boolean alone) {
    writers.markTransaction(false);
    gate.hold(false);
    writers.leave(alone);
    gate.leave();
  }

  /** Waits until no write that began before {@link Writers} was engaged can be in progress. */
  void awaitUnguardedWrite() {
    gate.awaitIdle(() -> guarding);
  }

  private void guard(boolean alone) {
    if (!guarding) {
      guarding = true;
    }
    writers.enter(alone);
  }
}
