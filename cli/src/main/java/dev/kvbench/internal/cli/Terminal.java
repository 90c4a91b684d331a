package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * The way of all output, JMH's and stack traces included. It turns control characters into spaces,
 * so that no name, label or error of an engine can steer the terminal.
 */
final class Terminal extends FilterOutputStream {
  private static final int DELETE = 0x7f;

  /** In UTF-8 the second set of controls is this byte, then one below a no-break space's. */
  private static final int LATIN_LEAD = 0xc2;

  private static final int NO_BREAK_SPACE = 0xa0;
  private static final PrintStream UNFILTERED =
      new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);

  private int previous;

  private Terminal(OutputStream device) {
    super(new BufferedOutputStream(device));
  }

  /** Puts the filter before standard output and standard error. */
  static void guard() {
    System.setOut(over(new FileOutputStream(FileDescriptor.out)));
    System.setErr(over(new FileOutputStream(FileDescriptor.err)));
  }

  static PrintStream over(OutputStream device) {
    return new PrintStream(new Terminal(device), true, UTF_8);
  }

  /** Erases the current line of standard error: kvbench's only escape sequence. */
  static void clearLine() {
    UNFILTERED.print("\r\u001b[K");
  }

  @Override
  public void write(int value) throws IOException {
    int next = value & 0xff;
    if (previous == LATIN_LEAD && next < NO_BREAK_SPACE) {
      out.write(NO_BREAK_SPACE);
    } else {
      out.write((next < ' ' && next != '\n' && next != '\t') || next == DELETE ? ' ' : next);
    }
    previous = next;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int i = 0; i < length; i++) {
      write(bytes[offset + i]);
    }
  }
}
