package dev.kvbench.internal.result;

import org.jspecify.annotations.Nullable;

/**
 * Where a phase's time went, through settling, divided by its operations. User and system CPU add
 * up to the same as the CPU of the three kinds of thread. The calling threads' CPU, blocked and
 * queued times add up to the time for which they worked.
 *
 * @param callerCpuNanos of the threads that call the engine, kvbench's loop included
 * @param engineCpuNanos of the engine's background threads, and of the call that settles it
 * @param jvmCpuNanos of the JVM's compilers and collectors, and of kvbench's other threads
 * @param blockedNanos the calling threads waited for a lock, another thread, the disk or their pace
 * @param queuedNanos the calling threads could have run, and waited for a core
 * @param stallNanos the engine says that it held writers back; null if it does not count that
 * @param contextSwitches of the calling threads
 * @param readCalls system calls of the calling threads and the engine's, as are the next three
 * @param majorFaults those of the page faults that read from the disk
 */
public record TimeUse(
    double userNanos,
    double systemNanos,
    double callerCpuNanos,
    double engineCpuNanos,
    double jvmCpuNanos,
    double blockedNanos,
    double queuedNanos,
    @Nullable Double stallNanos,
    double contextSwitches,
    @Nullable Double readCalls,
    @Nullable Double writeCalls,
    double pageFaults,
    double majorFaults) {}
