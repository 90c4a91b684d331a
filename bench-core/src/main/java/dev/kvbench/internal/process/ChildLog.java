package dev.kvbench.internal.process;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A child's output. Its start and its end are kept, in memory, so that a full disk loses none. */
final class ChildLog {
  private static final int KEPT_CHARACTERS = 128 << 10;

  /** How Java and Rust report the death of a thread. Rust gives the cause on the next line. */
  private static final Pattern TROUBLE =
      Pattern.compile(
          "^Exception in thread .*|^thread .* panicked at .*(?:\\n.*)?", Pattern.MULTILINE);

  private final StringBuilder head = new StringBuilder();
  private final StringBuilder tail = new StringBuilder();
  private boolean cut;

  synchronized void add(String line) {
    (head.length() < KEPT_CHARACTERS ? head : tail).append(line).append('\n');
    if (tail.length() > 2 * KEPT_CHARACTERS) {
      tail.delete(0, tail.length() - KEPT_CHARACTERS);
      cut = true;
    }
  }

  /** Returns the first death of a background thread, which later failures only follow from. */
  Optional<String> firstTrouble() {
    return TROUBLE.matcher(text()).results().findFirst().map(MatchResult::group);
  }

  synchronized String text() {
    return head + (cut ? "[...]\n" : "") + tail;
  }
}
