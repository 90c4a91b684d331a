package dev.kvbench.internal.jmh;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.launch.UserOptions;
import dev.kvbench.jmh.ResourceProfiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.BenchmarkListEntry;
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

  /** Exits with the code of {@link #run}, or with 2 after bad input. */
  public static void main(String[] args) throws IOException {
    try {
      System.exit(run(List.of(), args));
    } catch (IllegalArgumentException e) {
      System.err.println("kvbench: " + e.getMessage());
      System.exit(2);
    }
  }

  /**
   * Returns 0, or another exit code if a benchmark failed.
   *
   * @param more jars and folders with engines and benchmarks that are not on the class path
   * @throws IllegalArgumentException if the options are wrong
   */
  public static int run(List<Path> more, String... args) throws IOException {
    if (!more.isEmpty()
        || !ClassLoader.getSystemClassLoader().equals(JmhMain.class.getClassLoader())) {
      return Relaunch.with(more, args);
    }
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
      Selection selection = Selection.of(options);
      selection
          .idleParameters(List.of(args))
          .forEach(
              name ->
                  System.err.println(
                      "warning: -p " + name + " has no effect: no chosen benchmark has it"));
      if (selection.users().isEmpty()
          && Stream.of("keys", "pattern", "data")
              .anyMatch(name -> options.getParameter(name).hasValue())) {
        System.err.println(
            "warning: none of your benchmarks was found, so kvbench's own run."
                + " Compile yours with JMH's annotation processor");
      }
      List<ChainedOptionsBuilder> runs = new ArrayList<>();
      selection
          .scenarios()
          .forEach(
              (type, names) ->
                  ForkGroup.of(options)
                      .forEach(group -> runs.add(group.applyTo(builtIn(options, type, names)))));
      if (!selection.users().isEmpty()) {
        runs.add(users(options, selection.users()));
      }
      List<RunResult> results = new ArrayList<>();
      for (ChainedOptionsBuilder each : runs) {
        results.addAll(new Runner(each.build()).run());
      }
      if (runs.size() > 1) {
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

  /** Returns the engines that {@code -p engine} names. */
  public static Collection<String> engines(List<String> args) {
    try {
      return new CommandLineOptions(args.toArray(String[]::new))
          .getParameter("engine")
          .orElse(List.of());
    } catch (CommandLineOptionException e) {
      // The run says what is wrong with them.
      return List.of();
    }
  }

  private static ChainedOptionsBuilder builtIn(
      CommandLineOptions options, Class<?> benchmark, List<String> scenarios) {
    // These name their JVM options, which stops JMH from passing this JVM's on.
    ChainedOptionsBuilder builder =
        common(options)
            .param("scenario", scenarios.toArray(String[]::new))
            .exclude("^(?!" + Pattern.quote(benchmark.getName()) + ")")
            .jvmArgsPrepend(prepended(options, Relaunch.properties()));
    if (!options.getJvmArgs().hasValue() && UserOptions.here().chooseCollector()) {
      builder.jvmArgs(
          Stream.of(benchmark.getAnnotation(Fork.class).jvmArgs())
              .filter(option -> !option.endsWith("GC"))
              .toArray(String[]::new));
    }
    return builder;
  }

  private static ChainedOptionsBuilder users(
      CommandLineOptions options, List<BenchmarkListEntry> benchmarks) {
    ChainedOptionsBuilder builder =
        common(options).exclude("^" + Pattern.quote(Selection.BUILT_IN));
    // Options given here would replace those of a benchmark's @Fork.
    if (benchmarks.stream().noneMatch(each -> each.getJvmArgsPrepend().hasValue())) {
      builder.jvmArgsPrepend(
          prepended(
              options,
              Stream.concat(
                  Relaunch.properties(), Stream.of("--enable-native-access=ALL-UNNAMED"))));
    }
    return builder;
  }

  private static ChainedOptionsBuilder common(CommandLineOptions options) {
    ChainedOptionsBuilder builder =
        new OptionsBuilder()
            .parent(options)
            .shouldFailOnError(options.shouldFailOnError().orElse(true));
    boolean asked =
        options.getProfilers().stream()
            .anyMatch(each -> each.getKlass().equals(ResourceProfiler.class.getName()));
    return asked ? builder : builder.addProfiler(ResourceProfiler.class);
  }

  private static String[] prepended(CommandLineOptions options, Stream<String> ours) {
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
