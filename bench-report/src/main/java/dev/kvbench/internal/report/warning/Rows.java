package dev.kvbench.internal.report.warning;

import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.result.StoredData;
import dev.kvbench.internal.result.Trial;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How many rows a trial had and how large they were. What it does not tell is 0. */
record Rows(Trial trial) {
  private static final Pattern RANGE = Pattern.compile(".*\\.\\.(\\d{1,18})");

  /** Returns the size of the key space. */
  private double keys() {
    return parameter("keys");
  }

  /** Returns the bytes of all keys and values. What deletes left says nothing of what was there. */
  double dataBytes() {
    StoredData data = trial.data();
    return data != null
            && data.bytes() > 0
            && trial.operations().keySet().stream()
                .noneMatch(name -> new Figure("", name).deletes())
        ? (double) data.bytes()
        : keys() * meanBytes();
  }

  /** Returns the bytes of a key with its value: of those that are left, or else at most. */
  double meanBytes() {
    StoredData data = trial.data();
    return data != null && data.keys() > 0
        ? (double) data.bytes() / (double) data.keys()
        : parameter("keySize") + parameter("valueSize");
  }

  /** Returns the size of the largest value, which merges may have made larger than was asked. */
  double largestValue() {
    double merged =
        trial.operations().containsKey("merge") ? meanBytes() - parameter("keySize") : 0;
    return Math.max(parameter("valueSize"), merged);
  }

  /** Of a range of sizes, returns the upper end. */
  private double parameter(String name) {
    Object value = trial.parameters().values().get(name);
    Matcher range = RANGE.matcher(String.valueOf(value));
    return value instanceof Number number
        ? number.doubleValue()
        : range.matches() ? Double.parseDouble(range.group(1)) : 0;
  }
}
