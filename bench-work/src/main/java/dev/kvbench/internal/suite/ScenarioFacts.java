package dev.kvbench.internal.suite;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Access;
import dev.kvbench.internal.scenario.Compressible;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.Excerpt;
import dev.kvbench.internal.scenario.Extent;
import dev.kvbench.internal.scenario.KeyParts;
import dev.kvbench.internal.scenario.KeyPattern;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.scenario.Prefixes;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.Sizes;
import dev.kvbench.internal.scenario.ValueKind;
import dev.kvbench.internal.scenario.ValueSample;
import dev.kvbench.internal.scenario.Values;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The parameters that results record of a scenario: those that apply to it, as they were run. */
final class ScenarioFacts {
  private ScenarioFacts() {}

  static Map<String, Object> of(Scenario scenario, Values values) {
    Excerpt trace = scenario.trace();
    Map<String, Object> facts =
        trace == null ? ofGenerated(scenario, values) : of(scenario, trace, values);
    if (values.has(Parameter.MEMORY)) {
      facts.put(Parameter.MEMORY.key(), values.count(Parameter.MEMORY));
    }
    if (values.flag(Parameter.UNBROKEN)) {
      facts.put(Parameter.UNBROKEN.key(), true);
    }
    return facts;
  }

  private static Map<String, Object> ofGenerated(Scenario scenario, Values values) {
    Map<String, Object> facts = new LinkedHashMap<>();
    values.find(Parameter.WORKLOAD).ifPresent(workload -> facts.put("workload", workload));
    facts.putAll(of(scenario, 1));
    Dataset data = scenario.data();
    facts.put("keys", data.keys());
    facts.put("keySize", of(data.keySize()));
    KeyParts parts = data.keyParts();
    if (parts == null) {
      facts.put("keyFormat", Names.of(data.keyFormat()));
    } else {
      facts.put("keyParts", parts.toString());
    }
    facts.put("valueSize", of(data.valueSize()));
    if (data.values() instanceof ValueKind kind) {
      facts.put("values", Names.of(kind));
    } else if (data.values() instanceof Compressible compressible) {
      facts.put("valuesCompressTo", compressible.share());
    } else if (data.values() instanceof ValueSample sample) {
      facts.put("valuesFrom", sample.name());
      facts.put("valueCount", sample.count());
      facts.put("meanValueSize", (double) Math.round(10 * sample.meanBytes()) / 10);
    }
    if (data.operationsPerKey() > 1) {
      facts.put("operationsPerKey", data.operationsPerKey());
    }
    Phase load = scenario.load();
    if (load != null) {
      facts.put("loadPattern", Names.of(load.access().pattern()));
      facts.put("prepare", Names.of(scenario.prepare()));
      if (values.flag(Parameter.REUSE_LOAD)) {
        facts.put("reuseLoad", true);
      }
    }
    if (scenario.cold()) {
      facts.put("cold", true);
    }
    if (scenario.phases().size() > 1) {
      facts.put(
          "laterPhases",
          IntStream.rangeClosed(2, scenario.lastStage())
              .mapToObj(stage -> scenario.stage(stage).name() + " " + of(scenario, stage))
              .collect(Collectors.joining("; ")));
    }
    return facts;
  }

  private static Map<String, Object> of(Scenario scenario, int stage) {
    Phase phase = scenario.stage(stage);
    boolean plainKeys = scenario.data().keyParts() == null;
    Map<String, Object> facts = new LinkedHashMap<>();
    Mix mix = phase.mix();
    Access access = phase.access();
    Extent extent = phase.extent();
    facts.put("mix", mix.toString());
    if (!mix.isWholeStore()) {
      facts.put("pattern", Names.of(access.pattern()));
    }
    if (access.pattern() == KeyPattern.ZIPFIAN || access.pattern() == KeyPattern.LATEST) {
      facts.put("zipfExponent", access.zipfExponent());
    }
    if (access.pattern() == KeyPattern.ZIPFIAN && access.hotRun() > 1) {
      facts.put("hotRun", access.hotRun());
    }
    if (access.pattern() == KeyPattern.HOTSPOT) {
      facts.put("hotKeys", access.hotKeys());
      facts.put("hotOperations", access.hotOperations());
    }
    if (extent.operations() != Extent.UNCOUNTED) {
      facts.put("operations", extent.operations());
    }
    if (extent.duration() != null) {
      facts.put("duration", (double) extent.duration().toMillis() / 1000);
    }
    if (extent.rate() > 0) {
      facts.put("rate", (long) extent.rate());
    }
    facts.put("threads", phase.threads());
    if (mix.has(Operation.MULTI_GET)) {
      facts.put("readBatch", phase.readBatch());
    }
    if (mix.puts() || mix.has(Operation.DELETE, Operation.MERGE)) {
      facts.put("batchSize", phase.batchSize());
    }
    if (mix.has(Operation.RANGE, Operation.REVERSE_RANGE)
        || (plainKeys && mix.has(Operation.DELETE_RANGE))) {
      facts.put("rangeSize", of(phase.rangeSize()));
    }
    if (!plainKeys && mix.has(Operation.PREFIX, Operation.DELETE_RANGE)) {
      facts.put("prefixParts", phase.prefixes().parts());
    }
    if (mix.has(Operation.PREFIX)) {
      Prefixes prefixes = phase.prefixes();
      if (plainKeys) {
        facts.put("prefixKeys", scenario.prefixSpan(stage));
      }
      facts.put("prefixOrder", prefixes.descending() ? "descending" : "ascending");
      if (prefixes.rows() != Prefixes.ALL_ROWS) {
        facts.put("prefixRows", prefixes.rows());
      }
    }
    if (mix.walks() && !mix.isWholeStore()) {
      facts.put("cursor", phase.freshCursors() ? "fresh" : "reuse");
    }
    return facts;
  }

  private static Map<String, Object> of(Scenario scenario, Excerpt trace, Values values) {
    Phase phase = scenario.stage(1);
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("trace", trace.name());
    values.find(Parameter.SLICE).ifPresent(slice -> facts.put("slice", slice));
    facts.put("speed", values.find(Parameter.SPEED).orElseThrow());
    facts.put("mix", phase.mix().toString());
    facts.put("operations", phase.extent().operations());
    if (phase.extent().rate() > 0) {
      facts.put("rate", Math.round(phase.extent().rate()));
    }
    facts.put("threads", phase.threads());
    facts.put("keys", scenario.data().keys());
    facts.put("keySize", of(scenario.data().keySize()));
    facts.put("valueSize", of(scenario.data().valueSize()));
    if (scenario.load() != null) {
      facts.put("prepare", Names.of(scenario.prepare()));
    }
    if (scenario.cold()) {
      facts.put("cold", true);
    }
    return facts;
  }

  private static Object of(Sizes sizes) {
    return sizes.isFixed() ? sizes.min() : sizes.toString();
  }
}
