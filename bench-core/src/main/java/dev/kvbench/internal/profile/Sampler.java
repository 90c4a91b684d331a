package dev.kvbench.internal.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import one.profiler.AsyncProfiler;

/** Records a phase from within the measured process. Without a {@link Profiler} it does nothing. */
public final class Sampler {
  static final String LIBRARY = "profiled.library";
  static final String FOLDER = "profiled.folder";
  static final String INTERVAL_NANOS = "profiled.interval";

  private Sampler() {}

  /** Samples all threads by their CPU time, and the calling ones by the clock too. */
  public static void start(int phase, Collection<Thread> callers) throws IOException {
    String folder = System.getProperty(FOLDER);
    if (folder != null) {
      AsyncProfiler profiler = AsyncProfiler.getInstance(System.getProperty(LIBRARY));
      // The CPU timers need no privileges. The signals are real-time ones: TidesDB blocks the
      // usual two, and those would not queue up while a thread waits for the disk.
      profiler.execute(
          String.format(
              Locale.ROOT,
              "start,event=ctimer,interval=%1$d,wall=%1$d,filter,signal=40/41,jfr,file=%2$s",
              Long.getLong(INTERVAL_NANOS),
              recording(Path.of(folder), phase)));
      callers.forEach(profiler::addThread);
    }
  }

  /** Completes the recording. */
  public static void stop() {
    if (System.getProperty(FOLDER) != null) {
      AsyncProfiler.getInstance().stop();
    }
  }

  static Path recording(Path folder, int phase) {
    return folder.resolve(phase + ".jfr");
  }
}
