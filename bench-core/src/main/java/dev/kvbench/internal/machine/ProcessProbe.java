package dev.kvbench.internal.machine;

import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import oshi.software.os.OSProcess;
import oshi.util.FileUtil;
import oshi.util.ParseUtil;

/** Reads a process from outside: with OSHI, and from the kernel what OSHI leaves out. */
public final class ProcessProbe {
  private static final String RESET_PEAK_RSS = "5";

  private final Path proc;
  private final @Nullable OSProcess process;
  private final boolean knowsDisk;
  private boolean peakIsReset;

  /** Attaches to a process. */
  public ProcessProbe(long pid) {
    proc = Path.of("/proc", Long.toString(pid));
    process = Host.os().getProcess((int) pid);
    // OSHI reports 0 for counters that it cannot read.
    knowsDisk = !FileUtil.readFile(proc.resolve("io").toString(), false).isEmpty();
  }

  /** Restarts the kernel's high-water mark of the RSS. Until this works, the peak is unknown. */
  public void resetPeak() {
    try {
      Files.writeString(proc.resolve("clear_refs"), RESET_PEAK_RSS, StandardOpenOption.WRITE);
      peakIsReset = true;
    } catch (IOException e) {
      peakIsReset = false;
    }
  }

  /** Returns the process as it is now, or null if it is gone. */
  public @Nullable Reading read() {
    if (process == null || !process.updateAttributes()) {
      return null;
    }
    Map<String, String> status =
        FileUtil.getKeyValueMapFromFile(proc.resolve("status").toString(), ":");
    return new Reading(
        process.getResidentMemory(),
        peakIsReset ? bytes(status.get("VmHWM")) : null,
        bytes(status.get("RssAnon")),
        bytes(status.get("RssFile")),
        (double) process.getUserTime() / 1000,
        (double) process.getKernelTime() / 1000,
        knowsDisk ? process.getBytesRead() : null,
        knowsDisk ? process.getBytesWritten() : null);
  }

  /** Returns a process's CPU time, which /proc has only in ticks of 10 ms; 0 if it is gone. */
  public static long cpuNanos(long pid) {
    NativeLibrary c = Jna.process();
    int[] clock = new int[1];
    long[] time = new long[2];
    if (c.getFunction("clock_getcpuclockid").invokeInt(new Object[] {(int) pid, clock}) == 0) {
      c.getFunction("clock_gettime").invokeInt(new Object[] {clock[0], time});
    }
    return time[0] * 1_000_000_000 + time[1];
  }

  private static @Nullable Long bytes(@Nullable String kibibytes) {
    return kibibytes == null
        ? null
        : ParseUtil.parseLongOrDefault(kibibytes.replaceAll("\\D", ""), 0) << 10;
  }
}
