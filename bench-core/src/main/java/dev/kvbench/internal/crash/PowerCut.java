package dev.kvbench.internal.crash;

import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** What a test with power cuts needs before and after it. */
public final class PowerCut implements AutoCloseable {
  /** The pause lets the writer notice too. */
  private static final String SWEEPER = "read -r line; sleep 1; rm -rf --one-file-system \"$1\"";

  private final Process sweeper;

  /** Sees to it that a scratch folder with its images is deleted if this process is killed. */
  public PowerCut(Path scratch) throws IOException {
    sweeper =
        new ProcessBuilder("setsid", "sh", "-c", SWEEPER, "kvbench-sweeper", scratch.toString())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.DISCARD)
            .start();
  }

  /**
   * Refuses a contender that cannot be tested.
   *
   * @throws IllegalArgumentException if its files would escape the cut
   */
  public static void check(String label, StoreSpec store) {
    for (Map.Entry<String, String> setting : store.settings().entrySet()) {
      if (store.folders().containsKey(setting.getKey()) || setting.getValue().startsWith("s3://")) {
        throw new IllegalArgumentException(
            "--power-cut needs the whole store on its image, so leave out "
                + label
                + "."
                + setting.getKey());
      }
    }
  }

  /**
   * Refuses any user but root.
   *
   * @throws IllegalArgumentException if this process is another's
   */
  public static void checkRoot() throws IOException {
    if (!Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0)) {
      throw new IllegalArgumentException(
          "--power-cut needs root, to mount a file system image of its own; run it with sudo");
    }
  }

  @Override
  public void close() {
    sweeper.destroyForcibly().onExit().join();
  }
}
