package dev.kvbench.internal.replay;

import dev.kvbench.api.Bytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Writes a tape: the number of its records, then each with its length. It is not compressed, since
 * reading it is part of a trial's measured time. Only this build reads it.
 */
final class TapeWriter implements AutoCloseable {
  static final int BUFFER_BYTES = 64 << 10;

  private final FileChannel file;
  private ByteBuffer buffer = buffer(2 * BUFFER_BYTES);
  private int start = Long.BYTES;
  private long records;

  TapeWriter(Path path) {
    try {
      file = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    buffer.position(start + Integer.BYTES);
  }

  static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
  }

  TapeWriter small(int number) {
    room(Short.BYTES).putShort((short) number);
    return this;
  }

  TapeWriter number(long number) {
    room(Long.BYTES).putLong(number);
    return this;
  }

  TapeWriter bytes(Bytes bytes) {
    room(Integer.BYTES + bytes.length())
        .putInt(bytes.length())
        .put(bytes.array(), bytes.offset(), bytes.length());
    return this;
  }

  /** Ends the record. */
  void end() {
    buffer.putInt(start, buffer.position() - start - Integer.BYTES);
    records++;
    if (buffer.position() >= BUFFER_BYTES) {
      write();
    }
    start = buffer.position();
    room(Integer.BYTES).putInt(0);
  }

  /** Also syncs the file, or its writes would reach the device during a trial. */
  @Override
  public void close() throws IOException {
    try (file) {
      buffer.position(start);
      write();
      file.write(buffer(Long.BYTES).putLong(records).flip(), 0);
      file.force(false);
    }
  }

  private void write() {
    try {
      for (buffer.flip(); buffer.hasRemaining(); ) {
        file.write(buffer);
      }
      buffer.clear();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ByteBuffer room(int bytes) {
    if (buffer.remaining() < bytes) {
      buffer = buffer(Math.addExact(buffer.position() + BUFFER_BYTES, bytes)).put(buffer.flip());
    }
    return buffer;
  }
}
