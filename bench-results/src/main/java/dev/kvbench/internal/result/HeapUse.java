package dev.kvbench.internal.result;

import java.io.Serializable;

/**
 * What the measured JVM's heap went through while a phase's threads worked.
 *
 * @param collector the names of the JVM's collectors
 * @param maxBytes the size to which the heap could have grown
 * @param pauses how often the collector stopped all threads
 * @param pauseSeconds for how long in all, which is part of the phase's time
 * @param allocatedBytes by all threads, the engine's own among them
 */
public record HeapUse(
    String collector, long maxBytes, long pauses, double pauseSeconds, long allocatedBytes)
    implements Serializable {}
