package dev.kvbench.internal.report.compare;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a gate can set a limit on. */
public enum Gated {
  THROUGHPUT("throughput", "slower"),
  SETTLED("settled throughput", "slower"),
  P99("p99", "higher"),
  MEMORY("peak RSS", "higher"),
  WRITE_AMPLIFICATION("write amplification", "higher");

  private final String label;
  private final String worse;

  Gated(String label, String worse) {
    this.label = label;
    this.worse = worse;
  }

  /** Returns whether more of it is better. */
  public boolean isSpeed() {
    return this == THROUGHPUT || this == SETTLED;
  }

  /** Returns the name in reports. */
  String label() {
    return label;
  }

  /** Returns the ratio at which a figure is worse by a share. */
  double ratioAt(double share) {
    return isSpeed() ? 1 - share : 1 + share;
  }

  /** Says how a figure exceeds a limit. */
  String beyond(double share) {
    return "more than " + Formats.exactPercent(share) + " " + worse;
  }

  /** Returns a value with its unit. */
  String format(double value) {
    return switch (this) {
      case THROUGHPUT, SETTLED -> Formats.rate(value);
      case P99 -> Formats.nanos(value);
      case MEMORY -> Cost.PEAK_RSS.format(value);
      case WRITE_AMPLIFICATION -> Cost.WRITE_AMPLIFICATION.format(value);
    };
  }

  /**
   * Returns the measures among some figures of a scenario, by operation; one of the whole trial has
   * none.
   */
  Map<String, Measure> measures(Contest contest, List<Figure> figures) {
    Map<String, Measure> measures = new LinkedHashMap<>();
    for (Figure figure : figures) {
      String operation = contest.label(figure);
      switch (this) {
        case THROUGHPUT -> measures.put(operation, Measure.throughput(figure));
        case SETTLED -> {
          if (contest.settles(figure)) {
            measures.put(operation, Measure.settled(figure));
          }
        }
        case P99 -> {
          measures.put(operation, Measure.p99(figure));
          measures.put(operation + ", from due", Measure.p99FromDue(figure));
        }
        case MEMORY -> measures.put("", Cost.PEAK_RSS);
        case WRITE_AMPLIFICATION -> measures.put("", Cost.WRITE_AMPLIFICATION);
      }
    }
    return measures;
  }
}
