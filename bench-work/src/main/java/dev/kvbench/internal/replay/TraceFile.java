package dev.kvbench.internal.replay;

import dev.kvbench.api.internal.Names;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** Tells whether a trace is still the one that a run was planned with. */
final class TraceFile {
  private TraceFile() {}

  static long checksum(String path, Runnable progress) {
    CRC32C crc = new CRC32C();
    ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 20);
    try (FileChannel file = FileChannel.open(Path.of(path))) {
      while (file.read(buffer.clear()) >= 0) {
        crc.update(buffer.flip());
        progress.run();
      }
      return file.size() << Integer.SIZE | crc.getValue();
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot read the trace " + Names.quote(path) + ": " + e, e);
    }
  }
}
