package dev.kvbench.api;

/**
 * What became of a session's transactions. One whose body threw is not a commit.
 *
 * @param commits the transactions that took effect
 * @param conflicts the transactions that met a conflict at least once
 * @param retries the times that a body was run again, so at least one for each of those
 */
public record TransactionCounts(long commits, long conflicts, long retries) {}
