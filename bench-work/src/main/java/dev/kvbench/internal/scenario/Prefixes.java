package dev.kvbench.internal.scenario;

import java.io.Serializable;

/**
 * How a phase scans a prefix.
 *
 * @param parts how many of a key's parts a prefix has, where keys have parts
 * @param rows the most that one scan reads
 * @param descending whether it starts at the prefix's last key
 */
public record Prefixes(int parts, long rows, boolean descending) implements Serializable {
  /** The rows of a scan that reads its whole prefix. */
  public static final long ALL_ROWS = Long.MAX_VALUE;

  /** Returns the span of the longest prefix of decimal keys that covers so many. */
  static long decimalSpan(int keys) {
    long span = 1;
    while (span < keys) {
      span *= 10;
    }
    return span;
  }
}
