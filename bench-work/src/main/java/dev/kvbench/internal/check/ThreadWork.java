package dev.kvbench.internal.check;

import java.io.Serializable;

/**
 * What one thread did in one phase, which is all that a replay needs.
 *
 * @param fingerprint of its answers
 */
public record ThreadWork(long operations, long fingerprint) implements Serializable {}
