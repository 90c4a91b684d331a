package dev.kvbench.internal.report.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.report.model.Contest;
import dev.kvbench.internal.report.model.Figure;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Latency;
import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Trial;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * latency.hlog: every histogram in HdrHistogram's log format. A figure's repeats are intervals
 * under one tag, so that HdrHistogram's tools merge them.
 */
public final class HistogramLog {
  private HistogramLog() {}

  /** Returns the file's text. */
  public static String of(Run run) {
    StringBuilder out =
        new StringBuilder(
            """
            #[Histogram log format version 1.3]
            #[Values are nanoseconds. Tags are scenario/contender/phase/operation.]
            #[StartTime: 0.000 (seconds since epoch)]
            "StartTimestamp","Interval_Length","Interval_Max","Interval_Compressed_Histogram"
            """);
    for (Contest contest : run.contests()) {
      for (Side side : contest.sides()) {
        for (Figure figure : contest.recorded()) {
          String tag =
              Stream.of(contest.name(), side.contender(), figure.phase(), figure.operation())
                  .map(HistogramLog::encode)
                  .collect(Collectors.joining("/"));
          intervals(out, tag, side, figure, OperationResult::latencyNanos);
          intervals(out, tag + "/intended", side, figure, OperationResult::intendedLatencyNanos);
        }
      }
    }
    return out.toString();
  }

  /** The results already hold each histogram in the log's own encoding. */
  private static void intervals(
      StringBuilder out,
      String tag,
      Side side,
      Figure figure,
      Function<OperationResult, @Nullable Latency> select) {
    double start = 0;
    for (Trial trial : side.measured()) {
      Latency latency = figure.in(trial).map(select).orElse(null);
      if (latency != null && latency.histogram() != null) {
        double seconds = figure.phaseIn(trial).orElseThrow().seconds();
        double maxMillis = Objects.requireNonNullElse(latency.max(), 0L) / 1e6;
        out.append(
                String.format(
                    Locale.ROOT, "Tag=%s,%.3f,%.3f,%.3f,", tag, start, seconds, maxMillis))
            .append(latency.histogram())
            .append('\n');
        start += seconds;
      }
    }
  }

  /** A tag may hold no comma, space or line break. */
  private static String encode(String name) {
    return URLEncoder.encode(name, UTF_8).replace("%2F", "/").replace("%3D", "=");
  }
}
