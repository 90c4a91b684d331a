package dev.kvbench.internal.replay;

import dev.kvbench.api.Bytes;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Reads what a {@link TapeWriter} wrote, field by field, without allocating. */
final class TapeReader implements AutoCloseable {
  private final FileChannel file;
  private final long records;
  private ByteBuffer buffer = TapeWriter.buffer(TapeWriter.BUFFER_BYTES).flip();

  TapeReader(Path path) {
    try {
      file = FileChannel.open(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    need(Long.BYTES);
    records = buffer.getLong();
  }

  long records() {
    return records;
  }

  /** Moves to the next record, once all fields of this one are read. Their bytes become invalid. */
  void next() {
    need(Integer.BYTES);
    need(buffer.getInt());
  }

  int small() {
    return buffer.getShort();
  }

  long number() {
    return buffer.getLong();
  }

  void bytes(Bytes into) {
    int length = buffer.getInt();
    into.wrap(buffer.array(), buffer.arrayOffset() + buffer.position(), length);
    buffer.position(buffer.position() + length);
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void need(int bytes) {
    if (buffer.remaining() < bytes) {
      fill(bytes);
    }
  }

  private void fill(int bytes) {
    buffer =
        bytes > buffer.capacity()
            ? TapeWriter.buffer(bytes + bytes / 4).put(buffer)
            : buffer.compact();
    try {
      while (buffer.position() < bytes) {
        if (file.read(buffer) < 0) {
          throw new EOFException("the replay's working file is cut off");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    buffer.flip();
  }
}
