package dev.kvbench.internal.machine;

import dev.kvbench.internal.store.StoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import oshi.util.FileUtil;

/** Measures what a process writes to an open store, span by span and in all. */
public final class WriteMeter {
  private final String io;
  private final Path store;
  private final long pageBytes = Host.pageBytes();
  private final Devices devices;
  private WriteCounters spanStart;

  /** The total is added up between syncs, since writes cross from an unsynced span to the next. */
  private WriteCounters lastSync;

  private DiskWrites total = DiskWrites.NONE;

  /** Begins a span. Pages that are dirty now will count as those of other processes. */
  public WriteMeter(long pid, Path store) throws IOException {
    this.io = "/proc/" + pid + "/io";
    this.store = store;
    devices = Devices.under(store);
    spanStart = read();
    lastSync = spanStart;
  }

  /** Begins another span. */
  public void begin() {
    spanStart = read();
  }

  /** Returns the span so far, as far as it is known without touching the store. */
  public DiskWrites peek() {
    return DiskWrites.of(read().since(spanStart), false, pageBytes);
  }

  /** Sends the store's dirty pages to the device, and returns the span so far. */
  public DiskWrites sync() throws IOException {
    if (read().dirtiedBytes() != lastSync.dirtiedBytes()) {
      StoreFiles.sync(store);
    }
    WriteCounters now = read();
    total = total.plus(DiskWrites.of(now.since(lastSync), true, pageBytes));
    lastSync = now;
    return DiskWrites.of(now.since(spanStart), true, pageBytes);
  }

  /** Returns all that was written up to the last {@link #sync}. */
  public DiskWrites total() {
    return total;
  }

  private WriteCounters read() {
    Map<String, String> process = FileUtil.getKeyValueMapFromFile(io, ":");
    return new WriteCounters(
        count(process, "write_bytes"),
        count(process, "cancelled_write_bytes"),
        count(process, "wchar"),
        count(process, "syscw"),
        count(FileUtil.getKeyValueMapFromFile("/proc/vmstat", " "), "nr_written") * pageBytes,
        devices.writtenBytes());
  }

  private static long count(Map<String, String> counters, String name) {
    return Long.parseLong(counters.getOrDefault(name, "0").strip());
  }
}
