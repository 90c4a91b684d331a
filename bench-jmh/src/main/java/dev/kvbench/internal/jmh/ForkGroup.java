package dev.kvbench.internal.jmh;

import dev.kvbench.internal.launch.ContenderJvm;
import dev.kvbench.internal.launch.UserOptions;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.trial.Heap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/**
 * Engines whose forks start alike. One run of JMH has one set of JVM options, so each group takes a
 * run.
 *
 * @param jvmArgs empty where the benchmark's own will do
 */
record ForkGroup(List<String> engines, String settings, List<String> jvmArgs) {
  private static final long LOOP_BYTES = 64 << 20;

  static List<ForkGroup> of(CommandLineOptions options) {
    List<ForkGroup> groups = new ArrayList<>();
    for (String settings : options.getParameter("set").orElse(List.of(""))) {
      Map<List<String>, List<String>> engines = new LinkedHashMap<>();
      for (String engine : options.getParameter("engine").orElse(List.of("tidesdb", "rocksdb"))) {
        StoreSpec store =
            Subject.plan("quick", "1", engine, settings, 1).contenders().get(0).store();
        engines.computeIfAbsent(jvmArgs(store, options), args -> new ArrayList<>()).add(engine);
      }
      engines.forEach((args, alike) -> groups.add(new ForkGroup(alike, settings, args)));
    }
    return groups;
  }

  ChainedOptionsBuilder applyTo(ChainedOptionsBuilder run) {
    run.param("engine", engines.toArray(String[]::new)).param("set", settings);
    return jvmArgs.isEmpty() ? run : run.jvmArgs(jvmArgs.toArray(String[]::new));
  }

  private static List<String> jvmArgs(StoreSpec store, CommandLineOptions options) {
    ContenderJvm jvm = ContenderJvm.of(store);
    boolean asked = jvm.maxHeapBytes().isPresent() || !jvm.options().isEmpty();
    if (asked && options.getJvmArgs().hasValue()) {
      throw new IllegalArgumentException(
          "-jvmArgs would replace the JVM's settings in -p set; give only one");
    }
    if (options.getJvmArgs().hasValue() || !(asked || jvm.usesHeap())) {
      return List.of();
    }
    List<String> args = new ArrayList<>(Heap.options(store, LOOP_BYTES));
    args.add("--enable-native-access=ALL-UNNAMED");
    if (!UserOptions.here().chooseCollector()) {
      args.add(jvm.usualCollector());
    }
    jvm.addTo(args);
    return args;
  }
}
