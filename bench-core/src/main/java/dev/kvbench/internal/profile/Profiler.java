package dev.kvbench.internal.profile;

import dev.kvbench.api.internal.NativeLibraries;
import dev.kvbench.internal.launch.Surrounding;
import dev.kvbench.internal.process.JvmCommand;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import one.profiler.AsyncProfiler;

/**
 * Gives a measured process async-profiler, with which its {@link Sampler} records each phase.
 *
 * @param folder gets the recordings
 * @param interval between two samples of a thread
 */
public record Profiler(Path folder, Duration interval) implements Surrounding {
  private static final String LIBRARY = "libasyncProfiler.so";

  /** Only a preloaded profiler hears of the threads that an engine starts during a phase. */
  @Override
  public void prepare(JvmCommand command) {
    String platform = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64";
    Path library =
        NativeLibraries.unpack(AsyncProfiler.class, "/linux-" + platform + "/" + LIBRARY, LIBRARY);
    command.preload(library);
    command
        .options()
        .addAll(
            List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+DebugNonSafepoints",
                "-D" + Sampler.LIBRARY + "=" + library,
                "-D" + Sampler.FOLDER + "=" + folder,
                "-D" + Sampler.INTERVAL_NANOS + "=" + interval.toNanos()));
  }

  /** Returns the file of a phase, counted from 1. */
  public Path recording(int phase) {
    return Sampler.recording(folder, phase);
  }
}
