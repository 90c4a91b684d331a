package dev.kvbench.internal.calibrate;

import java.io.Serializable;

/**
 * What an operation costs with an engine that does nothing, when every operation is timed.
 *
 * @param clockNanos one read of the clock; an operation has two
 * @param nanos an operation on one thread
 * @param allocatedBytes on the Java heap, per operation
 * @param speedUp the throughput of two threads over that of one
 */
public record HarnessCost(double clockNanos, double nanos, double allocatedBytes, double speedUp)
    implements Serializable {}
