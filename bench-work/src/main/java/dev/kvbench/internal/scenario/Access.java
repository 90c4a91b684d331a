package dev.kvbench.internal.scenario;

import java.io.Serializable;

/**
 * How a phase picks keys.
 *
 * @param zipfExponent for zipfian and latest; 0 is uniform
 * @param hotRun for zipfian, how many keys of neighbouring ranks lie side by side
 * @param hotKeys for hotspot, the share of the keys that is hot
 * @param hotOperations for hotspot, the share of the operations that goes to them
 */
public record Access(
    KeyPattern pattern, double zipfExponent, long hotRun, double hotKeys, double hotOperations)
    implements Serializable {}
