package dev.kvbench.internal.machine;

import com.sun.management.ThreadMXBean;
import dev.kvbench.internal.result.HeapUse;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Counts this JVM's collections and allocations from its making on. */
public final class HeapMeter {
  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** ZGC and Shenandoah report their concurrent cycles beside their pauses. */
  private final List<GarbageCollectorMXBean> collectors =
      ManagementFactory.getGarbageCollectorMXBeans().stream()
          .filter(collector -> !collector.getName().endsWith("Cycles"))
          .toList();

  private final long pausesBefore = pauses();
  private final long millisBefore = millis();
  private final Map<Long, Long> allocatedBefore = allocated();

  /** Begins to count. */
  public HeapMeter() {}

  /** Returns the use so far. What a thread allocated that has ended since is left out. */
  public HeapUse read() {
    long bytes =
        allocated().entrySet().stream()
            .mapToLong(now -> now.getValue() - allocatedBefore.getOrDefault(now.getKey(), 0L))
            .sum();
    return new HeapUse(
        collectors.stream().map(GarbageCollectorMXBean::getName).collect(Collectors.joining(", ")),
        Runtime.getRuntime().maxMemory(),
        pauses() - pausesBefore,
        (double) (millis() - millisBefore) / 1000,
        bytes);
  }

  private long pauses() {
    return collectors.stream().mapToLong(GarbageCollectorMXBean::getCollectionCount).sum();
  }

  private long millis() {
    return collectors.stream().mapToLong(GarbageCollectorMXBean::getCollectionTime).sum();
  }

  private Map<Long, Long> allocated() {
    Map<Long, Long> byThread = new HashMap<>();
    for (long id : threads.getAllThreadIds()) {
      long bytes = threads.getThreadAllocatedBytes(id);
      if (bytes >= 0) {
        byThread.put(id, bytes);
      }
    }
    return byThread;
  }
}
