package dev.kvbench.internal.machine;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import oshi.util.FileUtil;
import oshi.util.ParseUtil;

/**
 * The memory limits of a process's control group and of those around it, where Slurm sets its.
 *
 * @param bytesByGroup the limits, by the groups' folders
 */
record MemoryLimit(Map<Path, Long> bytesByGroup) {
  private static final List<String> FILES =
      List.of("memory.max", "memory.high", "memory.limit_in_bytes");

  /** Version 1 says that there is no limit with a number close to the largest long. */
  private static final long NONE_FROM = 1L << 62;

  /** Reads the limits for a folder like /proc/self. */
  static MemoryLimit of(Path process) {
    Map<Path, Long> limits = new HashMap<>();
    for (String membership : lines(process.resolve("cgroup"))) {
      // ID:CONTROLLERS:PATH, where version 2 names no controller.
      String[] parts = membership.split(":", 3);
      if (parts[1].isEmpty() || List.of(parts[1].split(",", -1)).contains("memory")) {
        for (String mount : lines(process.resolve("mountinfo"))) {
          if (mount.matches(
              parts[1].isEmpty() ? ".* - cgroup2 .*" : ".* - cgroup .*\\bmemory\\b.*")) {
            String[] fields = mount.split(" ", -1);
            along(Path.of(parts[2]), Path.of(fields[3]), Path.of(fields[4]), limits);
          }
        }
      }
    }
    return new MemoryLimit(limits);
  }

  /** Returns the lowest limit, or the largest long. */
  long bytes() {
    return bytesByGroup.values().stream().reduce(Long.MAX_VALUE, Math::min);
  }

  /** Returns how much more the tightest group could use if it gave up its page cache. */
  long availableBytes() {
    return bytesByGroup.entrySet().stream()
        .map(group -> group.getValue() - usedBytes(group.getKey()))
        .reduce(Long.MAX_VALUE, Math::min);
  }

  private static long usedBytes(Path group) {
    Map<String, String> statistics =
        FileUtil.getKeyValueMapFromFile(group.resolve("memory.stat").toString(), " ");
    long used =
        FileUtil.getLongFromFile(group.resolve("memory.current").toString())
            + FileUtil.getLongFromFile(group.resolve("memory.usage_in_bytes").toString());
    for (String cache : List.of("active_file", "inactive_file")) {
      // In version 1 only the totals include the groups below.
      String bytes = statistics.getOrDefault("total_" + cache, statistics.getOrDefault(cache, "0"));
      used -= Long.parseLong(bytes);
    }
    return used;
  }

  /** Walks from a group up to {@code top}, the part of the hierarchy that is mounted. */
  private static void along(Path group, Path top, Path mountPoint, Map<Path, Long> limits) {
    for (Path at = group; at != null && at.startsWith(top); at = at.getParent()) {
      Path folder = mountPoint.resolve(top.relativize(at));
      FILES.stream()
          .flatMap(name -> lines(folder.resolve(name)).stream())
          .map(limit -> ParseUtil.parseLongOrDefault(limit, NONE_FROM))
          .filter(limit -> limit < NONE_FROM)
          .forEach(limit -> limits.merge(folder, limit, Math::min));
    }
  }

  private static List<String> lines(Path file) {
    return FileUtil.readFile(file.toString(), false);
  }
}
