package dev.kvbench.internal.jmh;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.launch.UserOptions;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Runs the benchmarks with JMH's own options. Unlike JMH's launcher it fails when a benchmark does,
 * adds the resource profiler, and gives each scenario to the benchmark that suits it.
 */
public final class JmhMain {
  private JmhMain() {}

  /** Exits with the code of {@link #run}. */
  public static void main(String[] args) throws IOException {
    System.exit(run(args));
  }

  /**
   * Returns 0, or 1 if a benchmark failed.
   *
   * @throws IllegalArgumentException if the options are wrong
   */
  public static int run(String... args) throws IOException {
    try {
      CommandLineOptions options = new CommandLineOptions(args);
      if (options.shouldHelp()
          || options.shouldList()
          || options.shouldListWithParams()
          || options.shouldListProfilers()
          || options.shouldListResultFormats()) {
        org.openjdk.jmh.Main.main(args);
        return 0;
      }
      Map<Class<?>, List<String>> chosen = choose(options);
      List<RunResult> results = new ArrayList<>();
      for (Map.Entry<Class<?>, List<String>> benchmark : chosen.entrySet()) {
        ChainedOptionsBuilder builder =
            new OptionsBuilder()
                .parent(options)
                .param("scenario", benchmark.getValue().toArray(String[]::new))
                .exclude("^(?!" + Pattern.quote(benchmark.getKey().getName()) + ")")
                .shouldFailOnError(options.shouldFailOnError().orElse(true))
                .addProfiler(ResourceProfiler.class)
                .jvmArgsPrepend(forwarded(options));
        if (!options.getJvmArgs().hasValue() && UserOptions.here().chooseCollector()) {
          builder.jvmArgs(
              Stream.of(benchmark.getKey().getAnnotation(Fork.class).jvmArgs())
                  .filter(option -> !option.endsWith("GC"))
                  .toArray(String[]::new));
        }
        results.addAll(new Runner(builder.build()).run());
      }
      if (chosen.size() > 1) {
        summarise(options, results);
      }
      return 0;
    } catch (CommandLineOptionException e) {
      throw new IllegalArgumentException(
          e.getMessage() + "; kvbench jmh -h lists JMH's options", e);
    } catch (RunnerException e) {
      System.err.println("kvbench: a benchmark failed: " + e.getMessage());
      return 1;
    }
  }

  /** Returns the scenarios of each benchmark that has any. */
  private static Map<Class<?>, List<String>> choose(CommandLineOptions options) {
    Collection<String> suites = options.getParameter("suite").orElse(List.of("quick"));
    if (suites.size() > 1) {
      throw new IllegalArgumentException("JMH runs one suite at a time");
    }
    Plan plan = null;
    for (String engine : options.getParameter("engine").orElse(List.of("tidesdb", "rocksdb"))) {
      plan =
          Subject.plan(
              suites.iterator().next(),
              options.getParameter("scale").orElse(List.of("1")).iterator().next(),
              engine,
              "",
              1);
    }
    Collection<String> names =
        options
            .getParameter("scenario")
            .orElse(requireNonNull(plan).scenarios().stream().map(PlannedScenario::name).toList());
    boolean steadyWanted = wants(options, SteadyBenchmark.class.getName() + ".operation");
    boolean singleWanted = wants(options, SingleShotBenchmark.class.getName() + ".phase");
    Map<Class<?>, List<String>> chosen = new LinkedHashMap<>();
    for (String name : names) {
      boolean steady = Subject.isSteady(Subject.find(plan, name).scenario()) && steadyWanted;
      if (steady || singleWanted) {
        chosen
            .computeIfAbsent(
                steady ? SteadyBenchmark.class : SingleShotBenchmark.class,
                type -> new ArrayList<>())
            .add(name);
      }
    }
    if (chosen.isEmpty()) {
      throw new IllegalArgumentException(
          "no benchmark matches: SteadyBenchmark takes the scenarios that do not use their work up, and SingleShotBenchmark any");
    }
    return chosen;
  }

  private static boolean wants(CommandLineOptions options, String benchmark) {
    Predicate<String> matches = regex -> Pattern.compile(regex).matcher(benchmark).find();
    return (options.getIncludes().isEmpty() || options.getIncludes().stream().anyMatch(matches))
        && options.getExcludes().stream().noneMatch(matches);
  }

  /** The benchmarks name their JVM options, which stops JMH from passing this JVM's on. */
  private static String[] forwarded(CommandLineOptions options) {
    Stream<String> ours =
        System.getProperties().stringPropertyNames().stream()
            .filter(name -> name.startsWith("kvbench."))
            .map(name -> "-D" + name + "=" + System.getProperty(name));
    return Stream.concat(ours, options.getJvmArgsPrepend().orElse(List.of()).stream())
        .toArray(String[]::new);
  }

  /** Each run of JMH has printed and stored only its own results. */
  private static void summarise(CommandLineOptions options, List<RunResult> results) {
    System.out.println("\nAll benchmarks:");
    ResultFormatFactory.getInstance(ResultFormatType.TEXT, System.out).writeOut(results);
    if (options.getResult().hasValue() || options.getResultFormat().hasValue()) {
      ResultFormatType format = options.getResultFormat().orElse(ResultFormatType.CSV);
      ResultFormatFactory.getInstance(
              format, options.getResult().orElse("jmh-result." + Names.of(format)))
          .writeOut(results);
    }
  }
}
