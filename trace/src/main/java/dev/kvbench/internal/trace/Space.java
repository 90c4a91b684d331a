package dev.kvbench.internal.trace;

/**
 * A set of keys: one column family of one store.
 *
 * @param number counts from 0, in the order in which the trace names its spaces
 * @param store what the user knows the store by, such as its folder; may be empty
 * @param family the name of the column family; may be empty
 */
public record Space(int number, String store, String family) {}
