package dev.kvbench.jmh;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The JMH parameters that describe keys and values. Change one with {@code -p NAME=VALUE}. */
@State(Scope.Benchmark)
public abstract class DataParameters {
  private static final Set<Parameter> OF_DATA =
      EnumSet.of(
          Parameter.KEY_SIZE,
          Parameter.KEY_PARTS,
          Parameter.KEY_FORMAT,
          Parameter.VALUE_SIZE,
          Parameter.VALUES,
          Parameter.VALUES_FROM,
          Parameter.ZIPF_EXPONENT,
          Parameter.HOT_KEYS,
          Parameter.HOT_OPERATIONS,
          Parameter.LOAD_PATTERN);

  /** How many keys there are, such as {@code 1M}, unless {@code key-parts} say so. */
  @Param("100k")
  public String keys = "100k";

  /** How keys are picked: any of kvbench's patterns, such as {@code zipfian} or {@code seq}. */
  @Param("uniform")
  public String pattern = "uniform";

  /**
   * More about the data, under the names of kvbench's flags and joined by semicolons, such as
   * {@code key-size=24;value-size=1k;values=json}. By default keys have 16 bytes and values 100.
   */
  @Param("")
  public String data = "";

  DataParameters() {}

  /** Returns a load, and then reads without end. */
  final Scenario scenario(int threads) {
    Values values =
        Values.NONE
            .with(Parameter.WORKLOAD, "read")
            .with(Parameter.DURATION, "24h")
            .with(Parameter.THREADS, Integer.toString(threads))
            .with(Parameter.KEYS, keys)
            .with(Parameter.PATTERN, pattern);
    for (String pair : pairs(data)) {
      String[] halves = pair.split("=", 2);
      Parameter parameter = Names.parse("parameter in data", Parameter.class, halves[0].strip());
      if (halves.length < 2 || !OF_DATA.contains(parameter)) {
        throw new IllegalArgumentException(
            "data takes NAME=VALUE with one of "
                + OF_DATA.stream().map(Parameter::key).toList()
                + ", not "
                + Names.quote(pair));
      }
      values = values.with(parameter, halves[1].strip());
    }
    return new ScenarioBuilder(values).build("data", List.of());
  }

  static List<String> pairs(String joined) {
    return Arrays.stream(joined.split(";", -1)).filter(each -> !each.isBlank()).toList();
  }
}
