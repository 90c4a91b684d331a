package dev.kvbench.internal.source;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Phase;
import java.util.HexFormat;

/** The engine returned, or holds, something that it must not. */
public final class WrongAnswer extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_SHOWN = 64;

  /** Makes one that says what was wrong. */
  public WrongAnswer(String message) {
    super(message);
  }

  /** Makes one from what was asked, what came back and what could have been right. */
  public WrongAnswer(String question, String answer, String right) {
    this(question + " returned " + answer + "; right would be " + right);
  }

  /** Says in which phase a question was asked. */
  public static String in(Phase phase, String question) {
    return "in phase " + Names.quote(phase.name()) + ", " + question;
  }

  /** Shows a key as text, with other bytes in hex. */
  public static String show(Bytes key) {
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
