package dev.kvbench.internal.machine;

import dev.kvbench.internal.store.StoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import oshi.util.FileUtil;

/**
 * The block devices under a store. Their counters include all processes, and are 0 if unknown.
 *
 * @param statistics the kernel's file for each
 */
record Devices(Set<String> statistics) {
  private static final int SECTOR_BYTES = 512;
  private static final int READS_FIELD = 0;
  private static final int SECTORS_WRITTEN_FIELD = 6;

  static Devices under(Path store) throws IOException {
    Set<String> statistics = new HashSet<>();
    for (Path folder : StoreFiles.folders(store)) {
      long number = (Long) Files.getAttribute(folder, "unix:dev");
      long major = (number >> 8) & 0xfff;
      long minor = (number & 0xff) | ((number >> 12) & 0xfff00);
      // The file is absent for overlayfs, Btrfs, NFS and the like, whose number is no device's.
      statistics.add("/sys/dev/block/" + major + ":" + minor + "/stat");
    }
    return new Devices(statistics);
  }

  /** Returns the read requests that they have completed. */
  long reads() {
    return sum(READS_FIELD);
  }

  long writtenBytes() {
    return sum(SECTORS_WRITTEN_FIELD) * SECTOR_BYTES;
  }

  private long sum(int field) {
    long sum = 0;
    for (String device : statistics) {
      String[] fields = FileUtil.getStringFromFile(device).strip().split(" +", -1);
      if (fields.length <= SECTORS_WRITTEN_FIELD) {
        return 0;
      }
      sum += Long.parseLong(fields[field]);
    }
    return sum;
  }
}
