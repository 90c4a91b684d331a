package dev.kvbench.bench;

import dev.kvbench.api.Durability;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.suite.Planner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Work for every contender, built in code. It is immutable: each method returns a changed copy.
 * What is left out has the command line's default.
 *
 * <pre>{@code
 * Scenario.of(Workload.MIXED).pattern(KeyPattern.ZIPFIAN).keys(1_000_000).threads(1, 4)
 * }</pre>
 */
public final class Scenario {
  private final @Nullable String name;
  private final Values values;
  private final List<Outline.Step> steps;

  private Scenario(@Nullable String name, Values values, List<Outline.Step> steps) {
    this.name = name;
    this.values = values;
    this.steps = steps;
  }

  /** Begins with a workload. */
  public static Scenario of(Workload workload) {
    return new Scenario(null, Values.NONE.with(Parameter.WORKLOAD, workload.name()), List.of());
  }

  /**
   * Begins with operations to interleave and their weights, such as {@code get=8,put=1,range=1}.
   */
  public static Scenario mix(String weights) {
    return new Scenario(
        "mix", Values.NONE, List.of(new Outline.Step("mix", Mix.parse(weights), Values.NONE)));
  }

  /** Replays a trace. The parameters {@code slice} and {@code speed} choose a part and a pace. */
  public static Scenario trace(Path file) {
    return new Scenario(null, Values.NONE, List.of()).with("trace", file.toString());
  }

  /** Gives the name in results and reports. Two scenarios of one workload and pattern need one. */
  public Scenario named(String newName) {
    return new Scenario(Planner.name(newName), values, steps);
  }

  /** Sets how keys are picked. */
  public Scenario pattern(KeyPattern pattern) {
    return with("pattern", pattern.name());
  }

  /** Sets the operations of all threads together. */
  public Scenario operations(long count) {
    return with("operations", Long.toString(count));
  }

  /** Runs for a time. If the operations are set too, it ends with whichever comes first. */
  public Scenario duration(Duration time) {
    return with("duration", time.toMillis() + "ms");
  }

  /** Sets the size of the key space, by default the number of operations. */
  public Scenario keys(long count) {
    return with("keys", Long.toString(count));
  }

  /** Sets the bytes in a key. */
  public Scenario keySize(int bytes) {
    return with("key-size", Integer.toString(bytes));
  }

  /** Sets the bytes in a value. */
  public Scenario valueSize(int bytes) {
    return with("value-size", Integer.toString(bytes));
  }

  /** Sets the working threads. Several counts make a scenario each. */
  public Scenario threads(int... counts) {
    return with(
        "threads", Arrays.stream(counts).mapToObj(Integer::toString).toArray(String[]::new));
  }

  /** Sets the writes in one atomic batch. */
  public Scenario batchSize(int writes) {
    return with("batch-size", Integer.toString(writes));
  }

  /** Sets what an acknowledged write must survive. */
  public Scenario durability(Durability durability) {
    return with("durability", durability.name());
  }

  /**
   * Sets any parameter under the name that it has in a suite file, as in {@code with("value-size",
   * "50..150")}. Several values make a scenario each.
   */
  public Scenario with(String parameter, String... texts) {
    return new Scenario(name, values.with(parameter(parameter), List.of(texts)), steps);
  }

  static Parameter parameter(String name) {
    return Names.parse("parameter", Parameter.class, name);
  }

  Outline outline() {
    return new Outline(name, values, steps, List.of(), "");
  }
}
