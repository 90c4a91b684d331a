package dev.kvbench.internal.result;

/**
 * How an operation's transactions fared.
 *
 * @param conflicts the transactions that met at least one conflict before they committed
 * @param retries how often transactions ran again
 */
public record Transactions(long commits, long conflicts, long retries) {}
