package dev.kvbench.internal.trial;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.KvException;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;

/** The store of {@link PlantedEngine}, and its one session. */
final class PlantedStore implements EngineStore, EngineSession {
  static final int BYTES_PER_WRITE = 64 << 10;
  static final Duration CPU_PER_GET = Duration.ofMillis(5);
  static final Duration SLEEP_PER_GET = Duration.ofMillis(5);
  static final Duration SETTLING_WORK = Duration.ofMillis(50);
  static final Duration IDLING = Duration.ofSeconds(1);

  /** Files are filled in pieces this large, for which the kernel may take folios as large. */
  private static final int PIECE_BYTES = 1 << 20;

  private static final int PIECES = 8;

  private final StoreOptions options;
  private final FileChannel log;
  private final FileChannel table;
  private final FileChannel mappedFile;
  private final MappedByteBuffer mapped;
  private final ByteBuffer block = ByteBuffer.allocateDirect(BYTES_PER_WRITE);
  private int deletes;
  private Duration idle = Duration.ZERO;

  PlantedStore(Path directory, StoreOptions options) throws IOException {
    this.options = options;
    log = create(directory.resolve("log"));
    table = create(directory.resolve("table"));
    for (int piece = 0; piece < PIECES; piece++) {
      table.write(ByteBuffer.allocate(PIECE_BYTES));
    }
    mappedFile = create(directory.resolve("mapped"));
    mapped = mappedFile.map(FileChannel.MapMode.READ_WRITE, 0, (long) PIECES * PIECE_BYTES);
  }

  private static FileChannel create(Path file) throws IOException {
    return FileChannel.open(
        file, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);
  }

  @Override
  public void put(Bytes key, Bytes value) {
    unchecked(
        () -> {
          String marker = options.engineOptions().get(PlantedEngine.SUSPEND_UNLESS);
          if (marker != null && Path.of(marker).toFile().createNewFile()) {
            String pid = Long.toString(ProcessHandle.current().pid());
            new ProcessBuilder("sh", "-c", "kill -STOP $0; sleep 1.5; kill -CONT $0", pid)
                .start()
                .waitFor();
          }
          log.write(block.clear());
        });
  }

  @Override
  public void delete(Bytes key) {
    unchecked(
        () -> {
          table.write(block.clear(), (long) (deletes++ % PIECES) * PIECE_BYTES);
          table.force(false);
        });
  }

  @Override
  public void merge(Bytes key, Bytes operand) {
    mapped.put(block.clear());
  }

  @Override
  public boolean get(Bytes key, Bytes value) {
    long until = cpuNanos() + CPU_PER_GET.toNanos();
    while (cpuNanos() < until) {
      Thread.onSpinWait();
    }
    unchecked(() -> Thread.sleep(SLEEP_PER_GET.toMillis()));
    return false;
  }

  /** After the merges it idles, which no figure may show. */
  @Override
  public void settle() {
    unchecked(() -> Thread.sleep(SETTLING_WORK.toMillis()));
    long start = System.nanoTime();
    unchecked(() -> Thread.sleep(mapped.position() > 0 ? IDLING.toMillis() : 0));
    idle = Duration.ofNanos(System.nanoTime() - start);
  }

  @Override
  public Duration idleAtEndOfSettle() {
    return idle;
  }

  @Override
  public void write(byte[] packed, int length, int count) {
    throw new UnsupportedOperationException();
  }

  @Override
  public EngineCursor cursor() {
    throw new UnsupportedOperationException();
  }

  @Override
  public EngineSession session() {
    return this;
  }

  @Override
  public Map<String, String> settings() {
    return options.common();
  }

  /** The files stay open until the process ends, since this also closes the session. */
  @Override
  public void close() {}

  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  private interface Step {
    void run() throws IOException, InterruptedException;
  }

  private static void unchecked(Step step) {
    try {
      step.run();
    } catch (IOException | InterruptedException e) {
      throw new KvException(e.toString(), e);
    }
  }
}
