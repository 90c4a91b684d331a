package dev.kvbench.internal.machine;

import dev.kvbench.internal.result.Paging;
import java.io.IOException;
import java.nio.file.Path;
import oshi.util.FileUtil;

/** Counts how often a process goes to the disk for its store, phase by phase and in all. */
public final class PagingMeter {
  /** Counted from the state, which follows the process's name in {@code stat}. */
  private static final int MAJOR_FAULTS_FIELD = 9;

  private final String stat;
  private final Devices devices;
  private final Paging first;
  private Paging spanStart;

  /** Begins to count. */
  public PagingMeter(long pid, Path store) throws IOException {
    stat = "/proc/" + pid + "/stat";
    devices = Devices.under(store);
    first = read();
    spanStart = first;
  }

  /** Begins another span. */
  public void begin() {
    spanStart = read();
  }

  /** Returns the span so far. */
  public Paging span() {
    return read().since(spanStart);
  }

  /** Returns all so far. */
  public Paging total() {
    return read().since(first);
  }

  private Paging read() {
    long reads = devices.reads();
    return new Paging(faults(), reads == 0 ? null : reads);
  }

  private long faults() {
    String line = FileUtil.getStringFromFile(stat);
    String[] fields = line.substring(line.lastIndexOf(')') + 1).strip().split(" ", -1);
    return fields.length > MAJOR_FAULTS_FIELD ? Long.parseLong(fields[MAJOR_FAULTS_FIELD]) : 0;
  }
}
