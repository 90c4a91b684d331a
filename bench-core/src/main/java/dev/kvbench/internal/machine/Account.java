package dev.kvbench.internal.machine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * What the kernel has counted for one thread, or for a process with its threads that have ended.
 * Only a thread has a time in the queue and context switches.
 */
record Account(
    long cpuNanos,
    long queuedNanos,
    long switches,
    long readCalls,
    long writeCalls,
    long minorFaults,
    long majorFaults) {
  static final Account NONE = new Account(0, 0, 0, 0, 0, 0, 0);

  // Places in a stat file, counted from the state that follows the name.
  private static final int MINOR_FAULTS = 7;
  private static final int MAJOR_FAULTS = 9;

  /** Reads a folder of /proc. The third figure of schedstat counts the turns on a core. */
  static Account of(String folder, String stat) {
    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", MAJOR_FAULTS + 2);
    String[] scheduled = (text(folder + "/schedstat").strip() + " 0 0 0").strip().split(" ", -1);
    String io = text(folder + "/io");
    return new Account(
        Long.parseLong(scheduled[0]),
        Long.parseLong(scheduled[1]),
        Long.parseLong(scheduled[2]),
        field(io, "syscr: "),
        field(io, "syscw: "),
        Long.parseLong(fields[MINOR_FAULTS]),
        Long.parseLong(fields[MAJOR_FAULTS]));
  }

  /** Returns nothing for a thread that has just ended, or a file that the kernel lacks. */
  static String text(String file) {
    try (InputStream in = new FileInputStream(file)) {
      return new String(in.readNBytes(1024), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }

  private static long field(String text, String name) {
    int at = text.indexOf(name);
    return at < 0 ? 0 : Long.parseLong(text, at + name.length(), text.indexOf('\n', at), 10);
  }

  Account plus(Account other) {
    return add(other, 1);
  }

  Account minus(Account other) {
    return add(other, -1);
  }

  private Account add(Account other, int sign) {
    return new Account(
        cpuNanos + sign * other.cpuNanos,
        queuedNanos + sign * other.queuedNanos,
        switches + sign * other.switches,
        readCalls + sign * other.readCalls,
        writeCalls + sign * other.writeCalls,
        minorFaults + sign * other.minorFaults,
        majorFaults + sign * other.majorFaults);
  }
}
