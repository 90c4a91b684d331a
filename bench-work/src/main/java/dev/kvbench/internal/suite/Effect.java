package dev.kvbench.internal.suite;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Excerpt;
import dev.kvbench.internal.scenario.KeyParts;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.scenario.Workload;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which parameters make a difference to one planned scenario.
 *
 * @param outline the index of the suite's scenario that it comes from
 * @param values those that it was built from
 */
record Effect(int outline, List<Outline.Step> steps, Values values, PlannedScenario planned) {
  private static final String ONE_PASS = "a scan or a compaction is one pass over the store";

  /** Returns why a parameter makes no difference to a stage, unless it does. */
  Optional<String> absence(Parameter parameter, int stage) {
    Scenario scenario = planned.scenario();
    Excerpt trace = scenario.trace();
    return trace == null ? absence(parameter, scenario, stage) : absence(parameter, trace);
  }

  private Optional<String> absence(Parameter parameter, Scenario scenario, int stage) {
    Phase phase = scenario.stage(stage);
    Mix mix = phase.mix();
    KeyPattern pattern = phase.access().pattern();
    boolean picks = !mix.isWholeStore() && !mix.isOnly(Operation.INSERT);
    boolean plainKeys = scenario.data().keyParts() == null;
    return switch (parameter) {
      case WORKLOAD -> unless(values.has(parameter), "each scenario has its own 'mix' or 'phases'");
      case TRACE -> Optional.of("each scenario has its own work");
      case SLICE, SPEED -> Optional.of("no trace is replayed");
      case PATTERN ->
          unless(
              picks || (stage == 1 && Names.of(pattern).startsWith("benchtool")),
              "scans, compactions and inserts pick no keys");
      case OPERATIONS, OPERATIONS_PER_KEY ->
          unless(!mix.isWholeStore() || (stage == 1 && plainKeys && countsKeys()), ONE_PASS);
      case DURATION ->
          unless(
              phase.extent().duration() != null,
              mix.isWholeStore() ? ONE_PASS : "a count of operations takes its place");
      case RATE -> unless(!mix.isWholeStore(), ONE_PASS);
      case THREADS ->
          unless(
              !mix.has(Operation.COMPACT) && !isClosingScan(stage),
              "a compaction or a closing scan runs on one thread");
      case BATCH_SIZE ->
          unless(
              mix.has(Operation.PUT, Operation.INSERT, Operation.DELETE, Operation.MERGE),
              "only measured puts, deletes and merges are batched");
      case VALUES, VALUE_SIZE ->
          unless(!values.has(Parameter.VALUES_FROM), "values-from takes its place");
      case VALUES_FROM -> unless(values.has(parameter), "'values' takes its place");
      case READ_BATCH -> unless(mix.has(Operation.MULTI_GET), "there is no multi-get");
      case DATA_TO_MEMORY -> unless(values.has(parameter), "'keys' takes its place");
      case KEYS ->
          values.has(Parameter.DATA_TO_MEMORY)
              ? Optional.of("data-to-memory takes its place")
              : unless(plainKeys, "key-parts say what the keys are");
      case KEY_SIZE, KEY_FORMAT -> unless(plainKeys, "key-parts say what the keys are");
      case RANGE_SIZE, PREFIX_PARTS -> absenceOfExtent(parameter, mix, plainKeys);
      case PREFIX_ORDER, PREFIX_ROWS -> unless(mix.has(Operation.PREFIX), "no prefix is scanned");
      case CURSOR ->
          unless(mix.walks() && !mix.isWholeStore(), "it applies to seeks, ranges and prefixes");
      case READ_RATIO -> unless(is(Workload.MIXED), "it applies to the workload 'mixed'");
      case ZIPF_EXPONENT ->
          unless(
              picks && (pattern == KeyPattern.ZIPFIAN || pattern == KeyPattern.LATEST),
              "it applies to keys picked by the patterns 'zipfian' and 'latest'");
      case HOT_RUN ->
          unless(
              picks && pattern == KeyPattern.ZIPFIAN,
              "it applies to keys picked by the pattern 'zipfian'");
      case HOT_KEYS, HOT_OPERATIONS ->
          unless(
              picks && pattern == KeyPattern.HOTSPOT,
              "it applies to keys picked by the pattern 'hotspot'");
      case LOAD_PATTERN, PREPARE, REUSE_LOAD -> unless(scenario.load() != null, "there is no load");
      case SETTLE ->
          unless(
              (mix.writes() || mix.has(Operation.COMPACT))
                  && stage < scenario.lastStage()
                  && !is(Workload.WRITE_THEN_READ),
              "it applies to a phase that writes and is followed by another");
      case CLOSING_SCAN -> unless(!endsWithOwnScan(), "the scenario already ends with a scan");
      case CHECKSUM -> unless(mix.has(Operation.SCAN), "there is no scan");
      case COLD -> unless(stage > scenario.firstStage(), "the only phase starts on an empty store");
      default -> Optional.empty();
    };
  }

  private static Optional<String> absenceOfExtent(Parameter parameter, Mix mix, boolean plainKeys) {
    boolean grouped = mix.has(Operation.PREFIX, Operation.DELETE_RANGE);
    if (parameter == Parameter.RANGE_SIZE) {
      return unless(
          mix.has(Operation.RANGE, Operation.REVERSE_RANGE) || (grouped && plainKeys),
          grouped
              ? "prefix-parts says what a prefix or a range delete covers"
              : "no range is read or deleted");
    }
    return unless(
        grouped && !plainKeys,
        plainKeys ? "there are no key-parts" : "no prefix is scanned and no range is deleted");
  }

  private Optional<String> absence(Parameter parameter, Excerpt trace) {
    return switch (parameter) {
      case TRACE, SLICE, SPEED, OPERATIONS, DURATION, THREADS, MEMORY, UNBROKEN -> Optional.empty();
      case PREPARE, COLD ->
          unless(planned.scenario().load() != null, "the trace starts on an empty store");
      case RANGE_SIZE -> unless(trace.assumedRows() > 0, "the trace says how long its ranges are");
      case VALUE_SIZE ->
          unless(trace.assumedValueBytes() > 0, "the trace says how large its values are");
      case RATE -> Optional.of("a trace is paced by 'speed'");
      default -> Optional.of("the trace says what the work is");
    };
  }

  /** Returns why one of the common settings makes no difference to a contender, unless it does. */
  Optional<String> absence(Parameter setting, Contender contender) {
    Map<String, String> settings = planned.storeOf(contender).settings();
    if (setting == Parameter.BLOOM_FPR
        && "false".equals(settings.get(Parameter.BLOOM_FILTERS.key()))) {
      return Optional.of("the bloom filters are off");
    }
    return unless(
        !contender.settings().containsKey(setting.key()), "each contender has its own value");
  }

  /**
   * Returns whether the key parts have a popularity, and each phase that picks has another pattern.
   */
  boolean overrulesPopularity() {
    Scenario scenario = planned.scenario();
    KeyParts parts = scenario.data().keyParts();
    return parts != null && parts.hasPopularity() && !scenario.picksByParts();
  }

  /** The count gives the key space unless that is given, also where a time has displaced it. */
  private boolean countsKeys() {
    return !values.has(Parameter.DATA_TO_MEMORY)
        && (!values.has(Parameter.KEYS)
            || (values.has(Parameter.DURATION) && !values.has(Parameter.OPERATIONS)));
  }

  private boolean isClosingScan(int stage) {
    return stage == planned.scenario().lastStage()
        && values.find(Parameter.CLOSING_SCAN).orElseThrow().equals("true")
        && !endsWithOwnScan();
  }

  private boolean endsWithOwnScan() {
    return values.has(Parameter.WORKLOAD)
        ? is(Workload.SCAN)
        : steps.get(steps.size() - 1).mix().has(Operation.SCAN);
  }

  private boolean is(Workload workload) {
    return values.find(Parameter.WORKLOAD).filter(Names.of(workload)::equals).isPresent();
  }

  private static Optional<String> unless(boolean matters, String reason) {
    return matters ? Optional.empty() : Optional.of(reason);
  }
}
