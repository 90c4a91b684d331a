package dev.kvbench.internal.machine;

import java.nio.file.Path;
import java.util.OptionalLong;
import oshi.util.FileUtil;
import oshi.util.ParseUtil;

/** The memory that this process and its children can use. */
public final class Memory {
  private final Path proc;
  private final MemoryLimit groups;

  /** Reads the limits from a folder like /proc. */
  public Memory(Path proc) {
    this.proc = proc;
    this.groups = MemoryLimit.of(proc.resolve("self"));
  }

  /** Reads the limits that are in force now. */
  public static Memory here() {
    return new Memory(Path.of("/proc"));
  }

  /** Returns the machine's memory, or the limit from outside. */
  public long bytes() {
    return Math.min(machine("MemTotal:"), groups.bytes());
  }

  /** Returns the limit of a container, a systemd unit or a Slurm job, if it is below the RAM. */
  public OptionalLong outsideLimit() {
    return groups.bytes() < machine("MemTotal:")
        ? OptionalLong.of(groups.bytes())
        : OptionalLong.empty();
  }

  /** Returns what is free or page cache now, within that limit. */
  public long availableBytes() {
    // Each processor keeps freed pages for itself, at times a gigabyte, which count as used.
    long kept = sum("zoneinfo", "count:") * Host.pageBytes();
    return Math.min(machine("MemAvailable:") + kept, groups.availableBytes());
  }

  /** Returns whether the machine has swap space. */
  public boolean swaps() {
    return machine("SwapTotal:") > 0;
  }

  private long machine(String figure) {
    return sum("meminfo", figure) << 10;
  }

  private long sum(String file, String label) {
    return FileUtil.readFile(proc.resolve(file).toString(), false).stream()
        .filter(line -> line.stripLeading().startsWith(label))
        .mapToLong(line -> ParseUtil.parseLongOrDefault(line.replaceAll("\\D", ""), 0))
        .sum();
  }
}
