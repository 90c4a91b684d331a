package dev.kvbench.internal.machine;

import java.nio.file.Path;
import java.util.List;
import oshi.util.FileUtil;
import oshi.util.ParseUtil;

/** The memory limit of a process's control group and of those around it, where Slurm sets its. */
final class MemoryLimit {
  private static final List<String> FILES =
      List.of("memory.max", "memory.high", "memory.limit_in_bytes");

  private MemoryLimit() {}

  /** Returns the lowest limit in bytes for a folder like /proc/self, or the largest long. */
  static long of(Path process) {
    long least = Long.MAX_VALUE;
    for (String membership : lines(process.resolve("cgroup"))) {
      // ID:CONTROLLERS:PATH, where version 2 names no controller.
      String[] parts = membership.split(":", 3);
      if (parts[1].isEmpty() || List.of(parts[1].split(",", -1)).contains("memory")) {
        for (String mount : lines(process.resolve("mountinfo"))) {
          if (mount.matches(
              parts[1].isEmpty() ? ".* - cgroup2 .*" : ".* - cgroup .*\\bmemory\\b.*")) {
            String[] fields = mount.split(" ", -1);
            least =
                Math.min(least, along(Path.of(parts[2]), Path.of(fields[3]), Path.of(fields[4])));
          }
        }
      }
    }
    return least;
  }

  /** Walks from a group up to {@code top}, the part of the hierarchy that is mounted. */
  private static long along(Path group, Path top, Path mountPoint) {
    long least = Long.MAX_VALUE;
    for (Path at = group; at != null && at.startsWith(top); at = at.getParent()) {
      for (String name : FILES) {
        for (String limit : lines(mountPoint.resolve(top.relativize(at)).resolve(name))) {
          least = Math.min(least, ParseUtil.parseLongOrDefault(limit, Long.MAX_VALUE));
        }
      }
    }
    return least;
  }

  private static List<String> lines(Path file) {
    return FileUtil.readFile(file.toString(), false);
  }
}
