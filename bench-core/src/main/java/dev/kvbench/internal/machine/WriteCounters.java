package dev.kvbench.internal.machine;

/**
 * The kernel's counters that bear on a process's disk writes. None is the answer by itself.
 *
 * @param dirtiedBytes what the process dirtied or wrote directly. A folio of the page cache, which
 *     may be megabytes, counts whole, though only its changed blocks are written
 * @param droppedBytes the dirty bytes that it deleted before they were written
 * @param passedBytes what it passed to write calls, which leaves out mapped writes
 * @param machineBytes what the page cache wrote back for all processes, also in whole folios
 * @param deviceBytes what the store's devices wrote for all processes; 0 if they are unknown
 */
record WriteCounters(
    long dirtiedBytes,
    long droppedBytes,
    long passedBytes,
    long writeCalls,
    long machineBytes,
    long deviceBytes) {
  WriteCounters since(WriteCounters before) {
    return new WriteCounters(
        dirtiedBytes - before.dirtiedBytes,
        droppedBytes - before.droppedBytes,
        passedBytes - before.passedBytes,
        writeCalls - before.writeCalls,
        machineBytes - before.machineBytes,
        deviceBytes - before.deviceBytes);
  }
}
