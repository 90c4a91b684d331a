package dev.kvbench.internal.report.warning;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Side;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Whether the contenders had the same work to settle after deletes. One engine compacts its
 * tombstones away at once and another leaves them for later, and both have then settled.
 */
final class Reclaiming {
  /** Stores of one engine whose sizes differ by more were not treated alike. */
  private static final double UNEQUAL = 1.5;

  private Reclaiming() {}

  /** An engine's own note on this matters only in a comparison, where the warning here stands. */
  static boolean covers(String remark) {
    return remark.startsWith("settling: deletes ");
  }

  static void check(Findings findings) {
    Contest contest = findings.contest();
    Map<String, String> shown = new LinkedHashMap<>();
    Set<String> engines = new HashSet<>();
    DoubleSummaryStatistics sizes = new DoubleSummaryStatistics();
    for (Side side : contest.measuredSides()) {
      side.typical(Cost.SIZE)
          .ifPresent(
              size -> {
                shown.put(side.contender(), Formats.bytes(size));
                engines.add(side.measured().get(0).engine());
                sizes.accept(size);
              });
    }
    if (engines.size() > 1 || sizes.getMax() > UNEQUAL * sizes.getMin()) {
      contest.figures().stream()
          .filter(figure -> figure.deletes() && contest.settles(figure))
          .map(Figure::phase)
          .distinct()
          .forEach(
              phase ->
                  findings.addSettled(
                      phase,
                      "settled can compare unequal work after deletes: one engine reclaims the space while settling, and another leaves that for later",
                      "left on disk: " + Findings.byContender(shown)));
    }
  }
}
