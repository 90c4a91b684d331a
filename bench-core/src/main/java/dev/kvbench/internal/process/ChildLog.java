package dev.kvbench.internal.process;

/** A child's output. Its start and its end are kept, in memory, so that a full disk loses none. */
final class ChildLog {
  private static final int KEPT_CHARACTERS = 128 << 10;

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

  synchronized String text() {
    return head + (cut ? "[...]\n" : "") + tail;
  }
}
