package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns one point of an outline into a scenario, filling in the defaults. */
public final class ScenarioBuilder {
  private static final int LOAD_BATCH = 1000;
  private static final long LOAD_BATCH_BYTES = 16 << 20;
  private static final long SHORTEST_SCALED_MILLIS = 100;

  private final Values values;
  private final Values overrides;
  private final BigDecimal scale;
  private final Map<String, ValueSample> samples;

  /**
   * Takes values without sweeps.
   *
   * @param overrides those of {@code values} that also win over a phase's own
   * @param scale multiplies counts and times
   * @param samples those that have been read, by path, so that the scenarios of a plan share them
   */
  public ScenarioBuilder(
      Values values, Values overrides, double scale, Map<String, ValueSample> samples) {
    this.values = values;
    this.overrides = overrides.only(Parameter.OF_A_PHASE::contains);
    this.scale = BigDecimal.valueOf(scale);
    this.samples = samples;
  }

  /** Takes values without sweeps, for a scenario that stands alone. */
  public ScenarioBuilder(Values values) {
    this(values, Values.NONE, 1, new HashMap<>());
  }

  /** Builds a scenario from pairs such as {@code workload=write keys=1M}. */
  public static Scenario of(String pairs, Outline.Step... steps) {
    Values values = Values.NONE;
    for (String pair : pairs.split(" ", -1)) {
      String[] parts = pair.split("=", 2);
      values = values.with(Names.parse("parameter", Parameter.class, parts[0]), parts[1]);
    }
    return new ScenarioBuilder(values).build(pairs, List.of(steps));
  }

  /** Builds the scenario from its workload if it has one, else from {@code steps}. */
  public Scenario build(String name, List<Outline.Step> steps) {
    Optional<Workload> workload = values.choice(Parameter.WORKLOAD, Workload.class);
    List<Outline.Step> chosen =
        workload.map(each -> each.steps(values.number(Parameter.READ_RATIO))).orElse(steps);
    List<Phase> phases = new ArrayList<>();
    chosen.forEach(step -> phases.add(phase(step.name(), step.mix(), valuesOf(step))));
    Phase first = phases.get(0);
    if (values.flag(Parameter.CLOSING_SCAN)
        && !phases.get(phases.size() - 1).mix().has(Operation.SCAN)) {
      phases.add(phase("scan", Mix.of(Operation.SCAN), values.with(Parameter.THREADS, "1")));
    }
    Dataset data = dataset(first, valuesOf(chosen.get(0)));
    if (values.has(Parameter.DATA_TO_MEMORY)) {
      data = dataset(first, values.with(Parameter.KEYS, Long.toString(keysForMemory(data))));
    }
    boolean loads =
        values.has(Parameter.LOAD)
            ? values.flag(Parameter.LOAD)
            : workload.map(Workload::loads).orElse(first.mix().needsData());
    Scenario scenario =
        new Scenario(
            name,
            data,
            loads ? load(first, data) : null,
            values.choice(Parameter.PREPARE, Prepare.class).orElseThrow(),
            List.copyOf(phases),
            values.flag(Parameter.COLD));
    ScenarioRules.check(scenario);
    return scenario;
  }

  private Values valuesOf(Outline.Step step) {
    Values own = values.under(step.values()).under(overrides);
    if (!step.mix().isOnly(Operation.DELETE_RANGE) || own.has(Parameter.DURATION)) {
      return own;
    }
    // Left to their defaults, the counts would delete the same keys many times over.
    KeyParts parts = own.keyParts().orElse(null);
    if (parts != null) {
      long groups = parts.lanes() / parts.lanes(parts.ofRangeDelete(prefixes(own).parts()));
      return own.has(Parameter.OPERATIONS)
          ? own
          : own.with(Parameter.OPERATIONS, Long.toString(groups));
    }
    long size = own.sizes(Parameter.RANGE_SIZE).max();
    long operations = own.count(Parameter.OPERATIONS);
    if (own.has(Parameter.OPERATIONS)) {
      double keys = Math.min((double) Parameter.MOST_COUNT, (double) operations * (double) size);
      return own.has(Parameter.KEYS) ? own : own.with(Parameter.KEYS, Long.toString((long) keys));
    }
    long keys = own.has(Parameter.KEYS) ? own.count(Parameter.KEYS) : operations;
    return own.with(Parameter.KEYS, Long.toString(keys))
        .with(Parameter.OPERATIONS, Long.toString((keys + size - 1) / size));
  }

  private Dataset dataset(Phase first, Values ofFirst) {
    long perKey = values.count(Parameter.OPERATIONS_PER_KEY);
    long keys =
        ofFirst.has(Parameter.KEYS)
            ? ofFirst.count(Parameter.KEYS)
            : (ofFirst.count(Parameter.OPERATIONS) - 1) / perKey + 1;
    KeyParts parts =
        values.keyParts().map(given -> given.resized(scaled(given.keys()))).orElse(null);
    KeyFormat format =
        values
            .choice(Parameter.KEY_FORMAT, KeyFormat.class)
            .orElse(first.access().pattern().format());
    ValueSource source = valueSource();
    return new Dataset(
        parts == null ? scaled(keys) : parts.keys(),
        parts == null ? format : KeyFormat.DECIMAL,
        parts == null ? values.sizes(Parameter.KEY_SIZE) : parts.size(),
        parts,
        source instanceof ValueSample sample ? sample.sizes() : values.sizes(Parameter.VALUE_SIZE),
        source,
        (int) perKey);
  }

  private long keysForMemory(Dataset data) {
    if (data.keyParts() != null) {
      throw new IllegalArgumentException(
          "data-to-memory and key-parts both say how many keys there are; leave one out");
    }
    if (!values.has(Parameter.MEMORY)) {
      throw new IllegalArgumentException(
          "the data is sized from a memory limit, and there is none; give one, such as --memory 2GiB");
    }
    double bytes = values.number(Parameter.DATA_TO_MEMORY) * values.number(Parameter.MEMORY);
    return (long) Math.ceil(bytes / data.meanRow());
  }

  private ValueSource valueSource() {
    Optional<String> path = values.find(Parameter.VALUES_FROM);
    if (path.isEmpty()) {
      String kind = values.find(Parameter.VALUES).orElseThrow();
      return Compressible.isWritten(kind)
          ? Compressible.parse(kind)
          : Names.parse("values", ValueKind.class, kind);
    }
    for (Parameter other : List.of(Parameter.VALUE_SIZE, Parameter.VALUES)) {
      if (values.has(other)) {
        throw new IllegalArgumentException(
            "values-from gives the values and their sizes, so it cannot be combined with "
                + other.key()
                + "; leave one out");
      }
    }
    return samples.computeIfAbsent(path.get(), ValueSample::read);
  }

  private Phase load(Phase first, Dataset data) {
    KeyPattern usual =
        first.access().pattern() == KeyPattern.BENCHTOOL_RANDOM
            ? KeyPattern.BENCHTOOL_RANDOM
            : KeyPattern.RANDOM;
    KeyPattern pattern = values.choice(Parameter.LOAD_PATTERN, KeyPattern.class).orElse(usual);
    int batch = (int) Math.max(1, Math.min(LOAD_BATCH, LOAD_BATCH_BYTES / data.largestRow()));
    return new Phase(
        "load",
        Mix.of(Operation.PUT),
        access(pattern, values),
        Extent.of(data.keys()),
        first.threads(),
        batch,
        1,
        Sizes.of(1),
        new Prefixes(1, 1, false),
        false,
        false,
        false);
  }

  private Phase phase(String name, Mix mix, Values own) {
    return new Phase(
        name,
        mix,
        access(own.choice(Parameter.PATTERN, KeyPattern.class).orElseThrow(), own),
        mix.isWholeStore() ? Extent.of(Extent.UNCOUNTED) : extent(own),
        mix.has(Operation.COMPACT) ? 1 : (int) own.count(Parameter.THREADS),
        (int) own.count(Parameter.BATCH_SIZE),
        (int) own.count(Parameter.READ_BATCH),
        own.sizes(Parameter.RANGE_SIZE),
        prefixes(own),
        own.choice(Parameter.CURSOR, Parameter.CursorUse.class)
            .map(use -> use == Parameter.CursorUse.FRESH)
            .orElse(mix.writes()),
        own.flag(Parameter.SETTLE),
        own.flag(Parameter.CHECKSUM));
  }

  private static Prefixes prefixes(Values own) {
    return new Prefixes(
        own.has(Parameter.PREFIX_PARTS)
            ? (int) own.count(Parameter.PREFIX_PARTS)
            : own.keyParts().map(KeyParts::usualPrefix).orElse(1),
        own.has(Parameter.PREFIX_ROWS) ? own.count(Parameter.PREFIX_ROWS) : Prefixes.ALL_ROWS,
        own.choice(Parameter.PREFIX_ORDER, Parameter.Order.class).orElseThrow()
            == Parameter.Order.DESCENDING);
  }

  static Access access(KeyPattern pattern, Values own) {
    return new Access(
        pattern,
        own.number(Parameter.ZIPF_EXPONENT),
        own.count(Parameter.HOT_RUN),
        own.number(Parameter.HOT_KEYS),
        own.number(Parameter.HOT_OPERATIONS));
  }

  private Extent extent(Values own) {
    Optional<Duration> duration =
        own.find(Parameter.DURATION)
            .map(text -> Quantities.duration("duration", text).toMillis())
            .map(
                millis ->
                    Duration.ofMillis(
                        Math.max(Math.min(millis, SHORTEST_SCALED_MILLIS), scaled(millis))));
    boolean counted = duration.isEmpty() || own.has(Parameter.OPERATIONS);
    return new Extent(
        counted ? scaled(own.count(Parameter.OPERATIONS)) : Extent.UNCOUNTED,
        duration.orElse(null),
        own.number(Parameter.RATE));
  }

  private long scaled(long count) {
    BigDecimal scaled = scale.multiply(BigDecimal.valueOf(count)).setScale(0, RoundingMode.CEILING);
    if (scaled.compareTo(BigDecimal.valueOf(Parameter.MOST_COUNT)) > 0) {
      throw new IllegalArgumentException(
          "a scaled count is over the limit of " + Parameter.MOST_COUNT);
    }
    return scaled.longValueExact();
  }
}
