package dev.kvbench.internal.report.summary;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Cost;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Measure;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.report.warning.Warning;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The figures that a choice rests on. */
public enum Aspect {
  THROUGHPUT("throughput", Warning.Topic.ALL),
  SETTLED("settled throughput", Warning.Topic.SETTLED),
  P99("p99 latency", Warning.Topic.LATENCY),
  MEMORY("memory", Warning.Topic.ALL),
  SIZE("size on disk", Warning.Topic.ALL),
  DISK_WRITES("disk writes", Warning.Topic.DISK_WRITES);

  private final String label;
  private final Warning.Topic topic;

  Aspect(String label, Warning.Topic topic) {
    this.label = label;
    this.topic = topic;
  }

  /**
   * One figure of one scenario.
   *
   * @param figure null for a figure of the whole trial
   */
  public record Subject(Aspect aspect, Contest contest, @Nullable Figure figure, Measure measure) {
    /** Returns the scenario's name, with what tells this figure from its others. */
    public String title() {
      if (figure == null) {
        return contest.name();
      }
      return measure.isSpeed() ? contest.phaseTitle(figure) : contest.title(figure);
    }

    /** Returns a contender's figure with its unit, or why it has none. */
    public String show(Side side) {
      return contest.typical(side, measure).map(this::format).orElse(side.absence());
    }

    private String format(double value) {
      if (measure instanceof Cost cost) {
        return cost.format(value);
      }
      return measure.isSpeed() ? Formats.rate(value) + "/s" : Formats.nanos(value);
    }
  }

  /** Returns the name in reports. */
  public String label() {
    return label;
  }

  /** Returns the kind of warning that stands beside it. */
  public Warning.Topic topic() {
    return topic;
  }

  /** Returns a scenario's figures of this aspect. */
  public List<Subject> in(Contest contest) {
    return switch (this) {
      case THROUGHPUT -> each(contest, contest.onePerPhase(figure -> true), Measure::throughput);
      case SETTLED -> each(contest, contest.onePerPhase(contest::settles), Measure::settled);
      case P99 ->
          each(
              contest,
              contest.figures().stream().filter(figure -> !figure.isTotal()).toList(),
              figure -> tail(contest, figure));
      case MEMORY ->
          whole(contest, allHave(contest, Cost.RSS_GROWTH) ? Cost.RSS_GROWTH : Cost.PEAK_RSS);
      case SIZE -> whole(contest, Cost.SIZE);
      case DISK_WRITES -> whole(contest, Cost.WRITE_AMPLIFICATION);
    };
  }

  /** At a set rate a user waits from when the operation was due, which a stall makes far longer. */
  private static Measure tail(Contest contest, Figure figure) {
    Measure fromDue = Measure.p99FromDue(figure);
    return allHave(contest, fromDue) ? fromDue : Measure.p99(figure);
  }

  private static boolean allHave(Contest contest, Measure measure) {
    return contest.measuredSides().stream().allMatch(side -> side.least(measure).orElse(0.0) > 0);
  }

  private List<Subject> each(
      Contest contest, List<Figure> figures, Function<Figure, Measure> measure) {
    return figures.stream()
        .map(figure -> new Subject(this, contest, figure, measure.apply(figure)))
        .toList();
  }

  private List<Subject> whole(Contest contest, Cost cost) {
    return List.of(new Subject(this, contest, null, cost));
  }
}
