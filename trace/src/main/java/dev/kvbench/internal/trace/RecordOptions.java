package dev.kvbench.internal.trace;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What to record. The agent, the system property and a store's option all take the same text:
 * {@code FILE[,time=5m][,size=1GiB][,values=sizes][,sample=1%]}.
 *
 * @param time how long to record from the first operation; null for no limit
 * @param sizeBytes the most that the file may take; {@link Long#MAX_VALUE} for no limit
 * @param sizesOnly whether sizes and compressibility are kept in place of values
 * @param sample the share that is kept of the rows that a store already holds
 */
public record RecordOptions(
    Path file, @Nullable Duration time, long sizeBytes, boolean sizesOnly, double sample) {
  /** The least limit on the size. */
  public static final long LEAST_BYTES = 64 << 10;

  /**
   * Reads the text.
   *
   * @throws IllegalArgumentException if it names no file or holds a bad option
   */
  public static RecordOptions parse(String text) {
    // Any other comma is part of the file's name.
    String[] parts = text.split(",(?=\\s*[\\w-]+=[^/\\\\]*$)", -1);
    if (parts[0].isBlank()) {
      throw new IllegalArgumentException("the recording names no file");
    }
    Duration time = null;
    long size = Long.MAX_VALUE;
    boolean sizesOnly = false;
    double sample = 1;
    for (int i = 1; i < parts.length; i++) {
      String[] option = parts[i].split("=", 2);
      String name = option[0].strip();
      switch (name) {
        case "time" -> time = Quantities.duration(name, option[1]);
        case "size" -> size = Quantities.size(name, option[1], LEAST_BYTES, Long.MAX_VALUE);
        case "values" -> sizesOnly = Names.parse(name, Kept.class, option[1]) == Kept.SIZES;
        case "sample" -> sample = Quantities.number(name, option[1], 0, 1);
        default ->
            throw new IllegalArgumentException(
                "a recording's options are time, size, values and sample, not "
                    + Names.quote(name));
      }
    }
    return new RecordOptions(Path.of(parts[0]), time, size, sizesOnly, sample);
  }

  /** Returns the options for one of several JVMs: app.trace, then app-2.trace and so on. */
  public RecordOptions numbered(int number) {
    String name =
        String.valueOf(file.getFileName()).replaceFirst("(\\.[^.]*)?$", "-" + number + "$1");
    return number == 1
        ? this
        : new RecordOptions(file.resolveSibling(name), time, sizeBytes, sizesOnly, sample);
  }

  /** Returns the text that {@link #parse} reads. */
  @Override
  public String toString() {
    return file
        + (time == null ? "" : ",time=" + time.toMillis() + "ms")
        + (sizeBytes == Long.MAX_VALUE ? "" : ",size=" + sizeBytes)
        + (sizesOnly ? ",values=sizes" : "")
        + (sample == 1 ? "" : ",sample=" + Quantities.plain(sample));
  }

  private enum Kept {
    BYTES,
    SIZES
  }
}
