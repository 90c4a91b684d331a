package dev.kvbench.internal.replay;

import com.carrotsearch.hppc.LongArrayList;
import dev.kvbench.api.Bytes;
import dev.kvbench.internal.source.Answers;
import dev.kvbench.internal.source.WrongAnswer;

/**
 * Holds each answer against the one on the tape, and tells the other threads when a call is done.
 */
final class TapeAnswers implements Answers {
  private final Print print = new Print();
  private final LongArrayList asked = new LongArrayList();
  private final Bytes currentKey;
  private final int thread;
  private final Baton baton;
  private final boolean checked;
  private long number;
  private boolean joined;
  private boolean collected;
  private long right;
  private long rightRows;
  private long digest;
  private long rows;

  TapeAnswers(Bytes currentKey, int thread, Baton baton, boolean checked) {
    this.currentKey = currentKey;
    this.thread = thread;
    this.baton = baton;
    this.checked = checked;
  }

  void begin(long operation, boolean goesOn) {
    number = operation;
    joined = goesOn;
    collected = false;
  }

  /** Takes the print of a get's value, or the digest and the count of a range's rows. */
  void expect(long answer, long count) {
    right = answer;
    rightRows = count;
  }

  @Override
  public void got(boolean found, Bytes value, long startNanos) {
    long answer = found ? print.of(value) : Print.ABSENT;
    if (checked && answer != right) {
      throw Print.wrong(at(number, "a get of " + WrongAnswer.show(currentKey)), answer, right);
    }
    done();
  }

  @Override
  public void got(int position, boolean found, Bytes value, long startNanos) {
    long answer = found ? print.of(value) : Print.ABSENT;
    int after = asked.size() - 1 - position;
    if (checked && answer != asked.get(position)) {
      throw Print.wrong(
          at(number - after, "key " + (position + 1) + " of a multi-get"),
          answer,
          asked.get(position));
    }
    if (after == 0) {
      asked.elementsCount = 0;
      done();
    }
  }

  @Override
  public void asked() {
    asked.add(right);
  }

  @Override
  public void beginRows(long openedNanos) {
    digest = 0;
    rows = 0;
  }

  @Override
  public void row(Bytes key, Bytes value) {
    digest = print.row(digest, key, print.of(value));
    rows++;
  }

  @Override
  public void endRows(boolean atEnd) {
    if (checked && (rows != rightRows || digest != right)) {
      String start = currentKey.length() == 0 ? "its bound" : WrongAnswer.show(currentKey);
      throw new WrongAnswer(
          at(number, "a range from " + start),
          rows + (rows == rightRows ? " rows with other keys or values" : " rows"),
          "the " + rightRows + " that are there");
    }
    done();
  }

  @Override
  public boolean followsWrites() {
    return true;
  }

  @Override
  public void collected() {
    collected = true;
  }

  @Override
  public void applied(long startNanos, long endNanos) {
    // Before a range delete is collected, the batch up to it is applied.
    if (collected) {
      done();
    }
  }

  private void done() {
    if (!joined) {
      baton.finished(thread, number);
    }
  }

  private static String at(long operation, String question) {
    return "in operation " + (operation + 1) + " of the trace, " + question;
  }
}
