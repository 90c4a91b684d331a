package dev.kvbench.internal.fit;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.scenario.Parameter;
import java.math.BigDecimal;
import java.math.MathContext;

/** Writes a suite line by line, with a comment beside each. */
final class SuiteText {
  private static final int COMMENT_COLUMN = 36;

  private final StringBuilder out = new StringBuilder();
  private String indent = "";

  /** Adds a line as it is. The parameters that follow are indented so far. */
  void open(String line, int depth) {
    out.append(line).append('\n');
    indent = " ".repeat(depth);
  }

  void set(Parameter parameter, Object value, String comment) {
    set(parameter.key(), value, comment);
  }

  void set(String key, Object value, String comment) {
    String line = (indent + key + ": " + value).stripTrailing();
    out.append(line);
    if (!comment.isEmpty()) {
      out.append(" ".repeat(Math.max(2, COMMENT_COLUMN - line.length()))).append("# " + comment);
    }
    out.append('\n');
  }

  /** Writes a count with three digits, such as {@code 1.25M}. */
  static String count(double value) {
    double rounded = Math.max(1, Math.rint(Double.parseDouble(number(value))));
    if (rounded >= 1e6) {
      return number(rounded / 1e6) + "M";
    }
    return rounded >= 1e4 ? number(rounded / 1e3) + "K" : number(rounded);
  }

  static String number(double value) {
    return Quantities.plain(new BigDecimal(value, new MathContext(3)).doubleValue());
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
