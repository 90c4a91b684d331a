package dev.kvbench.internal.check;

import dev.kvbench.api.Bytes;
import java.util.HexFormat;

/** The engine returned, or holds, something that it must not. */
public final class WrongAnswer extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_SHOWN = 40;

  /** Makes one that says what was wrong. */
  public WrongAnswer(String message) {
    super(message);
  }

  /** Shows a key as text, with other bytes in hex. */
  static String show(Bytes key) {
    StringBuilder text = new StringBuilder(key.length() > LONGEST_SHOWN ? "'..." : "'");
    for (int i = Math.max(0, key.length() - LONGEST_SHOWN); i < key.length(); i++) {
      byte each = key.array()[key.offset() + i];
      text.append(
          each >= ' ' && each < 127
              ? String.valueOf((char) each)
              : "\\x" + HexFormat.of().toHexDigits(each));
    }
    return text.append('\'').toString();
  }
}
