package dev.kvbench.internal.result;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scenario as it was run.
 *
 * @param sweepOf the name shared by the scenarios of one sweep; null outside a sweep
 * @param sweep this scenario's point in the sweep, such as threads=4
 * @param values every parameter under the name of its flag in camel case, such as {@code threads},
 *     {@code batchSize} and {@code valueSize}: a number where it is one, else text. Those of a
 *     phase are the first phase's. In the file they stand directly in {@code parameters}.
 */
public record ScenarioParameters(
    @Nullable String sweepOf, Map<String, String> sweep, Map<String, Object> values) {
  /** Reads the flat form of the file. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static ScenarioParameters read(Map<String, Object> flat) {
    Map<String, Object> values = new LinkedHashMap<>(flat);
    Map<String, String> sweep = new LinkedHashMap<>();
    if (values.remove("sweep") instanceof Map<?, ?> point) {
      point.forEach((name, value) -> sweep.put(String.valueOf(name), String.valueOf(value)));
    }
    return new ScenarioParameters(
        values.remove("sweepOf") instanceof String name ? name : null, sweep, values);
  }

  @JsonValue
  Map<String, Object> write() {
    Map<String, Object> flat = new LinkedHashMap<>(values);
    if (sweepOf != null) {
      flat.put("sweepOf", sweepOf);
      flat.put("sweep", sweep);
    }
    return flat;
  }
}
