package dev.kvbench.internal.crash;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * How many batches each writer thread has had acknowledged. It is a mapped file, so noting one
 * takes no pause in which the engine could catch up, and it survives the process.
 */
final class Ledger {
  private static final int SLOT_BYTES = 128;
  private static final VarHandle COUNT =
      MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());

  private final MappedByteBuffer counts;

  Ledger(Path file, int threads) throws IOException {
    try (FileChannel channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      counts = channel.map(FileChannel.MapMode.READ_WRITE, 0, (long) threads * SLOT_BYTES);
    }
  }

  void set(int thread, long batches) {
    COUNT.setRelease(counts, thread * SLOT_BYTES, batches);
  }

  long get(int thread) {
    return (long) COUNT.getAcquire(counts, thread * SLOT_BYTES);
  }
}
