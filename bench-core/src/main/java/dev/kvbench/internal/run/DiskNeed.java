package dev.kvbench.internal.run;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import oshi.util.FormatUtil;

/** Estimates the room that a trial needs. Large trials run one at a time, so the largest counts. */
public final class DiskNeed {
  private static final int ROW_OVERHEAD_BYTES = 16;
  private static final int TAPE_RECORD_BYTES = 36;
  private static final double ASSUMED_PER_SECOND = 500_000;

  /** A full compaction holds its input and its output at once. */
  private static final int COPIES = 2;

  /** Logs, which some engines allocate in advance. */
  private static final long FIXED_BYTES = 128 << 20;

  private DiskNeed() {}

  /** Returns the estimate in bytes, which assumes no compression. */
  public static long of(Scenario scenario) {
    double written = 0;
    double added = 0;
    for (int stage = scenario.firstStage(); stage <= scenario.lastStage(); stage++) {
      Mix mix = scenario.stage(stage).mix();
      double operations = (double) scenario.stage(stage).extent().operationsAt(ASSUMED_PER_SECOND);
      written += operations * (mix.share(Operation.PUT) + mix.share(Operation.READ_MODIFY_WRITE));
      added += operations * (mix.share(Operation.INSERT) + mix.share(Operation.MERGE));
    }
    double rows = Math.min(written, (double) scenario.grownKeys(scenario.lastStage())) + added;
    double rowBytes = rowBytes(scenario.data());
    return (long) (FIXED_BYTES + COPIES * rows * rowBytes + tapeBytes(scenario, written + added));
  }

  /** Returns the same for a store that has been loaded and closed. */
  static long ofLoad(Scenario scenario) {
    return (long) ((double) scenario.stage(0).extent().operations() * rowBytes(scenario.data()));
  }

  private static double rowBytes(Dataset data) {
    return data.longestKey() + data.meanValue() + ROW_OVERHEAD_BYTES;
  }

  /** A replay keeps its operations, uncompressed, beside the store. */
  private static double tapeBytes(Scenario scenario, double writes) {
    Dataset data = scenario.data();
    double operations =
        (double) scenario.stage(1).extent().operations() + 2.0 * (double) data.keys();
    return scenario.trace() == null
        ? 0
        : operations * (TAPE_RECORD_BYTES + data.keySize().mean()) + writes * data.meanValue();
  }

  /** Returns the free bytes where {@code folder} is, or would be made. */
  public static long freeBytes(Path folder) throws IOException {
    Path existing = folder.toAbsolutePath();
    while (!Files.exists(existing)) {
      existing = requireNonNull(existing.getParent());
    }
    return Files.getFileStore(existing).getUsableSpace();
  }

  /** Writes a size for a message. */
  public static String show(long bytes) {
    return FormatUtil.formatBytes(bytes);
  }
}
