package dev.kvbench.internal.trace;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes what it hears in kvbench's own format, on the caller's thread. A space must be named
 * before it is used. A failure to write is an {@link UncheckedIOException}.
 */
public final class TraceWriter extends Records implements AutoCloseable {
  private final OutputStream out;
  private final BlockWriter blocks;

  /** Creates or replaces a file. */
  public TraceWriter(Path file) {
    super(Layout.BLOCK_TARGET);
    try {
      out = Files.newOutputStream(file);
      blocks = new BlockWriter(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  void whole() {
    if (length() >= Layout.BLOCK_TARGET) {
      try {
        blocks.write(this, Long.MAX_VALUE);
        clear();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Override
  public void close() {
    try (out) {
      blocks.write(tag(Layout.END), Long.MAX_VALUE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
