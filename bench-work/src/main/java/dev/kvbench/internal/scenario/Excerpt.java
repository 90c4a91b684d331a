package dev.kvbench.internal.scenario;

import java.time.Duration;
import java.util.List;

/**
 * The part of a trace that a scenario replays, with what a first reading of it showed.
 *
 * @param checksum of the whole file
 * @param first the number of the first operation, from 0. The writes before it are loaded.
 * @param end the number of the operation after the last
 * @param speed the multiple of the recorded pace; 0 for full speed
 * @param prefixBytes how many bytes before each key hold the number of its space
 * @param lacksRows whether keys that are read before they are written must be loaded
 * @param spansKeys whether any call has more than one key
 * @param assumedRows the length of a walk that the trace does not give
 * @param assumedValueBytes the size of an answer that it does not give
 * @param longestGap between two operations, at this speed
 * @param notes what the reader of the figures must know
 */
public record Excerpt(
    String path,
    long checksum,
    long first,
    long end,
    double speed,
    int prefixBytes,
    boolean lacksRows,
    boolean spansKeys,
    int assumedRows,
    int assumedValueBytes,
    double meanValueBytes,
    Duration longestGap,
    List<String> notes)
    implements ValueSource {
  /** Returns the file's name, which is all that results say of its path. */
  public String name() {
    return ValueSample.name(path);
  }

  /**
   * Names the operations and their answers, which do not depend on the file's place or the pace.
   */
  public String content() {
    return Long.toHexString(checksum)
        + "-"
        + first
        + "-"
        + end
        + "-"
        + assumedRows
        + "-"
        + assumedValueBytes;
  }

  /** Goes into a plan's fingerprint. */
  @Override
  public String toString() {
    return "trace " + content() + " at " + speed;
  }
}
