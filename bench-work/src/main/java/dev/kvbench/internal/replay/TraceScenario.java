package dev.kvbench.internal.replay;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.result.TraceDescription;
import dev.kvbench.internal.scenario.Access;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Excerpt;
import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Prefixes;
import dev.kvbench.internal.scenario.Prepare;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Sizes;
import dev.kvbench.internal.scenario.Values;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A scenario that replays a trace, with what the results say of that. */
public record TraceScenario(Scenario scenario, TraceDescription description) {
  private static final Access NO_PATTERN = new Access(KeyPattern.RANDOM, 0, 1, 0, 0);
  private static final int ONE_BYTE_SPACES = 255;
  private static final int TWO_BYTE_SPACES = 65_535;

  /**
   * Reads the trace that the values name.
   *
   * @throws IllegalArgumentException with one line that names the cause
   */
  public static TraceScenario of(String name, Values values, double scale, Surveys surveys) {
    String path = values.find(Parameter.TRACE).orElseThrow();
    Survey survey = surveys.of(path, values, scale);
    TraceDescription description = survey.describer.description();
    Excerpt excerpt = excerpt(path, surveys.checksum(path), survey, values);
    Dataset data = dataset(survey, excerpt, description);
    long loaded = survey.loaded + (survey.lacksRows ? description.distinctKeys() : 0);
    return new TraceScenario(
        new Scenario(
            name,
            data,
            loaded == 0 ? null : load(loaded, new Mix(survey.loadMix)),
            values.choice(Parameter.PREPARE, Prepare.class).orElseThrow(),
            List.of(phase(survey, excerpt, data, values)),
            values.flag(Parameter.COLD)),
        description);
  }

  static Phase load(long writes, Mix mix) {
    return phase("load", mix, Extent.of(writes), 1, Cutter.LOAD_BATCH, false);
  }

  private static Excerpt excerpt(String path, long checksum, Survey survey, Values values) {
    double speed = values.speed();
    if (speed > 0 && survey.endMicros == survey.startMicros) {
      throw new IllegalArgumentException(
          "all operations of the trace "
              + Names.quote(path)
              + " have the same time, so it has no pace to keep; leave out 'speed'");
    }
    int rows = (int) Math.round(values.sizes(Parameter.RANGE_SIZE).mean());
    int valueBytes =
        (int)
            Math.round(
                survey.values.getCount() == 0
                        || (survey.lacksAnswers && values.has(Parameter.VALUE_SIZE))
                    ? values.sizes(Parameter.VALUE_SIZE).mean()
                    : survey.values.getAverage());
    return new Excerpt(
        Path.of(path).toAbsolutePath().toString(),
        checksum,
        survey.first,
        survey.end,
        speed,
        prefixBytes(survey),
        survey.lacksRows,
        survey.spansKeys,
        survey.lacksLengths ? rows : 0,
        survey.lacksAnswers ? valueBytes : 0,
        valueBytes,
        Duration.ofNanos(speed == 0 ? 0 : (long) (1000 * (double) survey.longestGapMicros / speed)),
        Assumptions.of(survey, rows, valueBytes));
  }

  /** A prefix also lets engines that refuse an empty key take one. */
  private static int prefixBytes(Survey survey) {
    if (survey.spaces <= 1 && survey.keys.getMin() > 0) {
      return 0;
    }
    return survey.spaces <= ONE_BYTE_SPACES ? 1 : survey.spaces <= TWO_BYTE_SPACES ? 2 : 3;
  }

  private static Dataset dataset(Survey survey, Excerpt excerpt, TraceDescription description) {
    int longestKey = Math.max(survey.keys.getMax(), survey.longestBound);
    int longestValue = Math.max(survey.values.getMax(), excerpt.assumedValueBytes());
    return new Dataset(
        Math.max(1, Math.max(survey.loaded, description.distinctKeys())),
        KeyFormat.DECIMAL,
        new Sizes(
            Math.min(survey.keys.getMin(), longestKey) + excerpt.prefixBytes(),
            longestKey + excerpt.prefixBytes(),
            false),
        null,
        new Sizes(Math.min(survey.values.getMin(), longestValue), longestValue, false),
        excerpt,
        1);
  }

  private static Phase phase(Survey survey, Excerpt excerpt, Dataset data, Values values) {
    Mix mix = new Mix(survey.mix);
    long operations = survey.end - survey.first;
    double seconds = (double) (survey.endMicros - survey.startMicros) / 1e6;
    double rate = excerpt.speed() == 0 ? 0 : (double) operations * excerpt.speed() / seconds;
    int threads =
        (int)
            Math.min(
                values.count(Parameter.THREADS),
                values.has(Parameter.THREADS) ? Long.MAX_VALUE : survey.describer.workers());
    // Each call has its own size; this one tells how much memory the largest takes.
    long batch =
        survey.largestBatchBytes == 0 ? 1 : 2 + survey.largestBatchBytes / data.largestRow();
    return phase(
        "replay", mix, new Extent(operations, null, rate), threads, (int) batch, mix.writes());
  }

  private static Phase phase(
      String name, Mix mix, Extent extent, int threads, int batch, boolean freshCursors) {
    return new Phase(
        name,
        mix,
        NO_PATTERN,
        extent,
        threads,
        batch,
        1,
        Sizes.of(1),
        new Prefixes(1, 1, false),
        freshCursors,
        true,
        false);
  }
}
