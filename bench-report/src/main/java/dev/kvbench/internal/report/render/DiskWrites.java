package dev.kvbench.internal.report.render;

import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Resources;
import dev.kvbench.internal.result.Trial;
import java.util.List;
import java.util.Optional;

/** Says how the disk writes were taken. */
final class DiskWrites {
  /** Stands before a figure that is only an upper bound. */
  static final String AT_MOST = "<=";

  private static final String DEVICE = "device";

  private DiskWrites() {}

  /** Returns a sentence to add to a caption, which is empty if no trial tells. */
  static String caption(Run run) {
    List<Trial> trials =
        run.results().trials().stream().filter(each -> method(each).isPresent()).toList();
    List<String> atDevice =
        trials.stream()
            .filter(each -> method(each).orElseThrow().equals(DEVICE))
            .map(Trial::contender)
            .distinct()
            .toList();
    if (trials.isEmpty()) {
      return "";
    }
    return " Disk writes are the kernel's count of what the process dirtied"
        + (atDevice.isEmpty()
            ? "."
            : ", or the device's count where the kernel's was too high ("
                + String.join(", ", atDevice)
                + ").");
  }

  /** Returns whose counters gave a side's figure, such as {@code device}. */
  static Optional<String> methods(Side side) {
    return side.measured().stream()
        .flatMap(trial -> method(trial).stream())
        .distinct()
        .reduce((one, other) -> one + ", " + other);
  }

  private static Optional<String> method(Trial trial) {
    return Optional.ofNullable(trial.resources()).map(Resources::diskWriteMethod);
  }
}
