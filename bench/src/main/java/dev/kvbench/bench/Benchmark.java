package dev.kvbench.bench;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.driver.Driver;
import dev.kvbench.internal.driver.Order;
import dev.kvbench.internal.process.Logging;
import dev.kvbench.internal.report.compare.Gate;
import dev.kvbench.internal.report.compare.Gated;
import dev.kvbench.internal.result.LatencyLimit;
import dev.kvbench.internal.result.Shard;
import dev.kvbench.internal.suite.OptionSweep;
import dev.kvbench.internal.suite.Planner;
import dev.kvbench.internal.suite.Suite;
import dev.kvbench.internal.suite.Suites;
import dev.kvbench.internal.tune.Tuner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Compares engines on some work. Each method changes this benchmark and returns it. The methods are
 * named after the command line's flags, which their errors mention, and have the same defaults.
 *
 * <pre>{@code
 * Results results =
 *     Benchmark.suite(Path.of("my.yaml")).engines("tidesdb", "rocksdb").repeats(6).run(Path.of("out"));
 * results.assertNotSlower("tidesdb", 0.05);
 * }</pre>
 *
 * <p>Each trial runs in a new JVM, with the classes that the calling thread can see. Runs at the
 * same time disturb each other's figures.
 */
public final class Benchmark {
  private final Order order;

  private Benchmark(Suite suite) {
    order = new Order(suite);
  }

  /** Begins with a YAML suite or a YCSB workload file. */
  public static Benchmark suite(Path file) {
    // A bare name would be taken for a built-in suite's.
    return suite((file.getParent() == null ? Path.of(".").resolve(file) : file).toString());
  }

  /** Begins with a built-in suite, such as {@code quick}, or else the file of that name. */
  public static Benchmark suite(String name) {
    return new Benchmark(Suites.load(name));
  }

  /** Begins with scenarios that are built in code. */
  public static Benchmark of(Scenario... scenarios) {
    if (scenarios.length == 0) {
      throw new IllegalArgumentException("a benchmark needs a scenario");
    }
    return new Benchmark(Suite.of(Arrays.stream(scenarios).map(Scenario::outline).toList()));
  }

  /** Begins with the replay of a trace. */
  public static Benchmark trace(Path file) {
    return of(Scenario.trace(file));
  }

  /**
   * Names the contenders, each {@code ENGINE} or {@code LABEL=ENGINE}. By default they are the
   * suite's, or else TidesDB and RocksDB. Each engine's artifact must be a dependency.
   */
  public Benchmark engines(String... contenders) {
    order.engines = List.of(contenders);
    return this;
  }

  /** Gives one contender a common setting, an option of its engine, or such as {@code jvm-heap}. */
  public Benchmark set(String contender, String setting, String value) {
    order.settings.add(
        contender + "." + setting + "=" + requireNonNull(value, "the value is null"));
    return this;
  }

  /**
   * Has a contender enter once with each value of a setting, as {@code CONTENDER/SETTING=VALUE}.
   */
  public Benchmark sweep(String contender, String setting, String... values) {
    return set(contender, setting, OptionSweep.join(setting, List.of(values)));
  }

  /**
   * Searches for each contender's best settings on the one scenario, and then runs them against the
   * defaults. The budget is for both, and is 10 minutes unless another is set. {@link
   * Results#tuned} has the settings, and so has tuned.yaml in the run's folder.
   */
  public Benchmark tune(Goal goal) {
    order.goal = dev.kvbench.internal.report.model.Goal.valueOf(goal.name());
    order.budget = order.budget == null ? Tuner.USUAL_BUDGET : order.budget;
    return this;
  }

  /**
   * Has a tuning search an option, beside those that the engine declares.
   *
   * @param values a comma list, or a range such as {@code 4KiB..64KiB}
   */
  public Benchmark search(String contender, String option, String values) {
    order.searches.add(
        contender + "." + option + "=" + requireNonNull(values, "the values are null"));
    return this;
  }

  /** Has a tuning leave out the options that the engines declare. */
  public Benchmark searchOnly() {
    order.searchesOnly = true;
    return this;
  }

  /** Sets the memory that each store of a tuning may take. */
  public Benchmark maxMemory(long bytes) {
    order.mostMemoryBytes = Quantities.size("max-memory", Long.toString(bytes), 1 << 20, 1L << 46);
    return this;
  }

  /** Names the contender that the others are compared with, by default the last. */
  public Benchmark baseline(String contender) {
    order.baseline = contender;
    return this;
  }

  /** Overrides a parameter in every scenario, as {@link Scenario#with} sets it in one. */
  public Benchmark with(String parameter, String... texts) {
    order.overrides = order.overrides.with(Scenario.parameter(parameter), List.of(texts));
    return this;
  }

  /**
   * Leaves only so many bytes to each trial and the page cache. A process holds the rest of the
   * machine's memory while the run lasts, which affects every program.
   */
  public Benchmark memory(long bytes) {
    return with("memory", Long.toString(bytes));
  }

  /** Runs only the scenarios with such names, in which {@code *} stands for any text. */
  public Benchmark only(String... globs) {
    order.only = List.of(globs);
    return this;
  }

  /** Multiplies all counts and times. */
  public Benchmark scale(double factor) {
    order.scale = Quantities.number("scale", Double.toString(factor), 1e-12, 1e6);
    return this;
  }

  /** Sets the seed of all keys, values and operations. */
  public Benchmark seed(long seed) {
    order.seed = seed;
    return this;
  }

  /** Sets each contender's trials in each scenario; with a precision or a budget, the least. */
  public Benchmark repeats(int count) {
    order.repeats = Planner.repeats(Integer.toString(count));
    return this;
  }

  /** Repeats until each throughput's interval is within a share of its ratio, such as 0.05. */
  public Benchmark precision(double share) {
    order.precision = Quantities.number("precision", Double.toString(share), 0.0001, 0.99);
    return this;
  }

  /** Ends the run within this time, with the narrowest intervals that fit. */
  public Benchmark budget(Duration time) {
    order.budget = Quantities.duration("budget", time.toMillis() + "ms");
    return this;
  }

  /** Says where a precision or a budget stops repeating. */
  public Benchmark maxRepeats(int count) {
    order.mostRepeats =
        (int) Quantities.count("max-repeats", Integer.toString(count), 1, Planner.MOST_REPEATS);
    return this;
  }

  /**
   * Makes each repeat a search for the highest rate that keeps a limit on the latency from the time
   * due, such as {@code p99=5ms}. The {@linkplain Results#comparisons comparisons} and gates on
   * throughput are then of those rates.
   */
  public Benchmark slo(String limit) {
    order.slo = LatencyLimit.parse(limit);
    return this;
  }

  /** Sets the share within which two figures are {@linkplain Comparison#equivalent the same}. */
  public Benchmark margin(double share) {
    order.margin = Quantities.number("--margin", Double.toString(share), 0.001, 0.99);
    return this;
  }

  /**
   * Limits how much worse than the baseline a contender's figure may be, such as 0.05. {@link
   * Results#judgement} has the outcome. A budget's time then goes to what is nearest to its limit.
   */
  public Benchmark failWorse(Figure figure, double share) {
    Map<Gated, Double> limits = new HashMap<>(order.gate.limits());
    limits.put(Gated.valueOf(figure.name()), share);
    order.gate = new Gate(limits, order.gate.failsMissing());
    return this;
  }

  /** Makes the {@linkplain Results#judgement gate} fail if any scenario cannot be judged. */
  public Benchmark failMissing() {
    order.gate = new Gate(order.gate.limits(), true);
    return this;
  }

  /** Names the folder under which the run makes its scratch folder, by default the current one. */
  public Benchmark dbPath(Path folder) {
    order.dbPath = requireNonNull(folder, "the folder is null");
    return this;
  }

  /** Adds flame graphs to the reports. They come from extra trials, which enter no ratio. */
  public Benchmark profile() {
    order.profile = true;
    return this;
  }

  /** Sets how long an engine may make no progress. */
  public Benchmark timeout(Duration time) {
    order.timeout = Quantities.duration("timeout", time.toMillis() + "ms");
    return this;
  }

  /** Runs only one of so many shares of the scenarios, counted from 1. */
  public Benchmark shard(int number, int count) {
    order.shard = Shard.parse(number + "/" + count);
    return this;
  }

  /**
   * Goes on with the results in the run's folder, if it has any. Without this they are an error.
   */
  public Benchmark resume() {
    order.resume = true;
    return this;
  }

  /** Gives the arguments with which kvbench's command line repeats the run, for the reports. */
  public Benchmark command(List<String> arguments) {
    order.command = List.copyOf(arguments);
    return this;
  }

  /** Checks all that needs no engine, and returns what a run would do. A budget counts from now. */
  public Plan plan() {
    Logging.startQuietly();
    order.startNanos = System.nanoTime();
    Driver driver = Driver.of(order);
    return new Plan(driver, order.gate, order.goal == null ? null : new Tuner(order, driver));
  }

  /**
   * Runs the trials, and writes results.json and the reports into a folder. An interrupt
   * {@linkplain Run#cancel cancels} the run.
   *
   * @throws IllegalArgumentException before any trial, if the input is bad or the folder is taken
   * @throws java.io.UncheckedIOException if a file cannot be written
   */
  public Results run(Path out) {
    return start(out, (trial, progress) -> {}).await();
  }

  /** Starts the same in the background, with progress and a way to cancel. */
  public Run start(Path out, Listener listener) {
    return plan().start(out, listener);
  }
}
