package dev.kvbench.internal.jmh;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.machine.DiskWrites;
import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Usage;
import dev.kvbench.internal.machine.WriteMeter;
import dev.kvbench.internal.process.Logging;
import dev.kvbench.internal.result.Resources;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The part of an iteration whose resources count. JMH calls a profiler around set-up and tear-down
 * as well, and gives a benchmark no way to its profiler, so the two meet here.
 */
public final class Window {
  private static @Nullable Window current;

  private final ProcessProbe probe = new ProcessProbe(ProcessHandle.current().pid());
  private final WriteMeter writes;
  private final Usage usage;
  private boolean ended;

  private Window(Path folder) throws IOException {
    writes = new WriteMeter(ProcessHandle.current().pid(), folder);
    probe.resetPeak();
    usage = new Usage(requireNonNull(probe.read()));
  }

  /** Begins with the whole iteration, which stands if its benchmark marks no part. */
  public static synchronized void open() throws IOException {
    Logging.startQuietly();
    current = new Window(Path.of("."));
  }

  /** Marks the start of the measured work on a store. */
  public static synchronized void begin(Path store) throws IOException {
    if (current != null) {
      current = new Window(store);
    }
  }

  /** Marks its end. */
  public static synchronized void end() throws IOException {
    if (current != null && !current.ended) {
      // A sync gives background work time between iterations, so it is made only when needed. It
      // also drops this process's locks on the files, which no other process knows of.
      DiskWrites unsynced = current.stop();
      current.usage.wrote(unsynced.doubt() == null ? unsynced : current.writes.sync());
    }
  }

  /** Returns what was used. */
  public static synchronized Resources close() {
    Window window = requireNonNull(current);
    current = null;
    if (!window.ended) {
      window.usage.wrote(window.stop());
    }
    return window.usage.resources(null, 0, 0, null, 0);
  }

  private DiskWrites stop() {
    ended = true;
    usage.add(requireNonNull(probe.read()));
    return writes.peek();
  }
}
