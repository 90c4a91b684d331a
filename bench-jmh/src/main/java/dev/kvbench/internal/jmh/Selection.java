package dev.kvbench.internal.jmh;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.PlannedScenario;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * The benchmarks that a command line chooses.
 *
 * @param all those that match its patterns
 * @param scenarios those of each of kvbench's own benchmarks that has any
 */
record Selection(List<BenchmarkListEntry> all, Map<Class<?>, List<String>> scenarios) {
  static final String BUILT_IN = Selection.class.getPackageName() + ".";

  /**
   * Where there are users' benchmarks, kvbench's own run only if a pattern, a suite or a scenario
   * asks.
   */
  static Selection of(CommandLineOptions options) {
    List<BenchmarkListEntry> found =
        List.copyOf(
            BenchmarkList.defaultList()
                .find(
                    OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT),
                    options.getIncludes(),
                    options.getExcludes()));
    List<BenchmarkListEntry> users = found.stream().filter(Selection::isUsers).toList();
    if (options.getIncludes().isEmpty()) {
      boolean asked =
          Stream.of("suite", "scenario")
              .anyMatch(name -> options.getParameter(name).hasValue() && !takes(users, name));
      found =
          asked || users.isEmpty() ? found.stream().filter(each -> !isUsers(each)).toList() : users;
    }
    boolean steady = has(found, SteadyBenchmark.class);
    boolean single = has(found, SingleShotBenchmark.class);
    Selection selection =
        new Selection(found, steady || single ? choose(options, steady, single) : Map.of());
    if (selection.scenarios.isEmpty() && selection.users().isEmpty()) {
      throw new IllegalArgumentException(
          steady
              ? "no benchmark matches: SteadyBenchmark takes the scenarios that do not use their work up, and SingleShotBenchmark any"
              : "no benchmark matches; -l lists them. Your own must be on the class path or --engine-path, compiled with JMH's annotation processor");
    }
    return selection;
  }

  List<BenchmarkListEntry> users() {
    return all.stream().filter(Selection::isUsers).toList();
  }

  /** Returns the names after {@code -p} that JMH would ignore. */
  List<String> idleParameters(List<String> args) {
    return IntStream.range(1, args.size())
        .filter(i -> args.get(i - 1).equals("-p"))
        .mapToObj(i -> args.get(i).split("=", 2)[0])
        .filter(name -> !takes(all, name))
        .toList();
  }

  private static boolean isUsers(BenchmarkListEntry benchmark) {
    return !benchmark.getUsername().startsWith(BUILT_IN);
  }

  private static boolean has(List<BenchmarkListEntry> benchmarks, Class<?> type) {
    return benchmarks.stream().anyMatch(each -> each.getUserClassQName().equals(type.getName()));
  }

  private static boolean takes(List<BenchmarkListEntry> benchmarks, String parameter) {
    return benchmarks.stream()
        .anyMatch(each -> each.getParams().orElse(Map.of()).containsKey(parameter));
  }

  /** Returns the scenarios of each benchmark that has any. */
  private static Map<Class<?>, List<String>> choose(
      CommandLineOptions options, boolean steadyWanted, boolean singleWanted) {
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
    return chosen;
  }
}
