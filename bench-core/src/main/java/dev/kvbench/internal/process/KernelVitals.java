package dev.kvbench.internal.process;

import dev.kvbench.internal.store.StoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import oshi.util.FileUtil;

/** A child's vitals, as the kernel shows them. */
record KernelVitals(long pid, @Nullable Path store) implements Vitals {
  @Override
  public long diskBytes() {
    Map<String, String> io = read("io");
    return Stream.of("read_bytes", "write_bytes")
            .mapToLong(name -> Long.parseLong(io.getOrDefault(name, "0").strip()))
            .sum()
        + objectBytes();
  }

  /** An engine on an object store leaves the disk alone, but its work changes the bucket. */
  private long objectBytes() {
    return store == null ? 0 : StoreFiles.objectBytes(store).orElse(0L);
  }

  @Override
  public long storeBytes() {
    LongAdder bytes = new LongAdder();
    try {
      if (store != null) {
        StoreFiles.forEach(store, file -> bytes.add(file.toFile().length()));
      }
    } catch (IOException e) {
      // What was found so far is a fair guess, and this only sets a deadline.
    }
    return bytes.sum() + objectBytes();
  }

  @Override
  public boolean isStopped() {
    return read("status").getOrDefault("State", "").contains("stop");
  }

  private Map<String, String> read(String file) {
    return FileUtil.getKeyValueMapFromFile("/proc/" + pid + "/" + file, ":");
  }
}
