package dev.kvbench.internal.scenario;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * The user's own values. Another process is sent their path and checksum, reads them for itself,
 * and refuses them if they have changed.
 */
public final class ValueSample implements ValueSource {
  private static final long serialVersionUID = 1;

  private final String path;
  private final int count;
  private final int bytes;
  private final Sizes sizes;
  private final long checksum;
  private transient @Nullable ValueList values;

  private ValueSample(Path path, ValueList values) {
    IntSummaryStatistics all = values.sizes().summaryStatistics();
    this.path = path.toAbsolutePath().toString();
    this.count = values.count();
    this.bytes = values.length();
    this.sizes = new Sizes(all.getMin(), all.getMax(), false);
    this.checksum = checksum(values);
    this.values = values;
  }

  /**
   * Reads a file with one value a line, or a folder with one a file.
   *
   * @throws IllegalArgumentException with one line that names the cause
   */
  public static ValueSample read(String path) {
    return new ValueSample(Path.of(path), SampleFiles.read(Path.of(path)));
  }

  /** Returns the last part of a path, which is all that results say of it. */
  public static String name(String path) {
    Path name = Path.of(path).toAbsolutePath().normalize().getFileName();
    return printable(name == null ? path : name.toString());
  }

  /** Returns the name of the file or folder. */
  public String name() {
    return name(path);
  }

  static String mention(String path) {
    return Parameter.VALUES_FROM.key() + " " + printable(path);
  }

  private static String printable(String text) {
    return text.replaceAll("\\p{Cntrl}", "?");
  }

  private static long checksum(ValueList values) {
    CRC32C sum = new CRC32C();
    sum.update(values.array(), 0, values.length());
    ByteBuffer size = ByteBuffer.allocate(Integer.BYTES);
    values.sizes().forEach(each -> sum.update(size.putInt(0, each).array()));
    return sum.getValue();
  }

  /** Returns the number of values. */
  public int count() {
    return count;
  }

  /** Returns the bytes of all values together. */
  public int bytes() {
    return bytes;
  }

  /** Returns the mean size. */
  public double meanBytes() {
    return (double) bytes / count;
  }

  /** Returns the least and the greatest size. */
  Sizes sizes() {
    return sizes;
  }

  /** Returns the values, none of which is empty. */
  public synchronized ValueList values() {
    if (values == null) {
      ValueList read = SampleFiles.read(Path.of(path));
      if (read.length() != bytes || checksum(read) != checksum) {
        throw new IllegalArgumentException(
            mention(path) + ": it has changed since the run began; put it back and use --resume");
      }
      values = read;
    }
    return values;
  }

  /** Goes into a plan's fingerprint, so it tells contents apart and not the places they are in. */
  @Override
  public String toString() {
    return count + " values of " + bytes + " bytes with checksum " + Long.toHexString(checksum);
  }
}
