package dev.kvbench.internal.machine;

import dev.kvbench.internal.result.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;
import oshi.hardware.CentralProcessor.TickType;
import oshi.software.os.OperatingSystem;
import oshi.util.driver.linux.proc.CpuStat;

/** The machine. */
public final class Host {
  private static final SystemInfo SYSTEM = Jna.system();

  /** Linux gives programs 100 ticks a second, whatever its own rate. */
  private static final long MILLIS_PER_TICK = 10;

  /** The time of all processors since boot. */
  record Ticks(long totalMillis, long busyMillis, long stolenMillis) {}

  private Host() {}

  /** Describes the machine, and the file system of {@code folder}. */
  public static Environment describe(Path folder) throws IOException {
    return new Environment(
        os().toString(),
        processor().getProcessorIdentifier().getName().strip(),
        Runtime.getRuntime().availableProcessors(),
        memoryBytes(),
        System.getProperty("java.vm.name") + " " + System.getProperty("java.version"),
        Files.getFileStore(folder).type(),
        Map.of());
  }

  /** Returns the memory that processes may use, within the limits of their control groups. */
  public static long memoryBytes() {
    return Memory.here().bytes();
  }

  static long pageBytes() {
    return SYSTEM.getHardware().getMemory().getPageSize();
  }

  static OperatingSystem os() {
    return SYSTEM.getOperatingSystem();
  }

  static Ticks ticks() {
    // The processor's own method repeats its answer for 300 ms, which is longer than some phases.
    long[] ticks =
        Arrays.stream(CpuStat.getSystemCpuLoadTicks())
            .map(count -> count * MILLIS_PER_TICK)
            .toArray();
    return new Ticks(
        Arrays.stream(ticks).sum(),
        Stream.of(TickType.USER, TickType.NICE, TickType.SYSTEM)
            .mapToLong(type -> ticks[type.getIndex()])
            .sum(),
        ticks[TickType.STEAL.getIndex()]);
  }

  private static CentralProcessor processor() {
    return SYSTEM.getHardware().getProcessor();
  }
}
