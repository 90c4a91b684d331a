package dev.kvbench.internal.result;

import java.io.Serializable;

/**
 * What the store held when it was checked.
 *
 * @param bytes the live keys' and values' bytes
 * @param digest of all keys and values; equal work gives the same on every engine
 */
public record StoredData(long keys, long bytes, String digest) implements Serializable {}
