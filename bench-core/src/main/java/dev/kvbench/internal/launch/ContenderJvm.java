package dev.kvbench.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.Engines;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import dev.kvbench.internal.process.JvmCommand;
import dev.kvbench.internal.store.LaunchSettings;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a contender asks of its JVMs.
 *
 * @param usesHeap whether its engine keeps data on the Java heap
 * @param maxHeapBytes the limit of the measured JVM's heap
 * @param options for each JVM that opens its stores
 */
public record ContenderJvm(boolean usesHeap, Optional<Long> maxHeapBytes, List<String> options)
    implements Surrounding {
  private static final long LEAST_HEAP_BYTES = 32 << 20;
  private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']+|\"[^\"]*\"|'[^']*')+");
  private static final Set<String> CLASS_PATH = Set.of("-cp", "-classpath", "--class-path", "-jar");

  /**
   * Reads a contender's settings.
   *
   * @throws IllegalArgumentException if they cannot be meant
   */
  public static ContenderJvm of(StoreSpec spec) {
    String text = spec.settings().getOrDefault(LaunchSettings.JVM_OPTIONS, "");
    if (!WORD.matcher(text).replaceAll("").isBlank()) {
      throw new IllegalArgumentException(
          LaunchSettings.JVM_OPTIONS + " has a quote that is not closed");
    }
    List<String> options =
        WORD.matcher(text)
            .results()
            .map(word -> word.group().replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2"))
            .toList();
    if (options.stream().anyMatch(option -> CLASS_PATH.contains(option.split("=", 2)[0]))) {
      throw new IllegalArgumentException(
          LaunchSettings.JVM_OPTIONS
              + " cannot replace the class path; add jars with --engine-path");
    }
    ContenderJvm jvm =
        new ContenderJvm(
            Engines.usesHeap(spec.engine()),
            Optional.ofNullable(spec.settings().get(LaunchSettings.JVM_HEAP))
                .map(
                    size ->
                        Quantities.size(LaunchSettings.JVM_HEAP, size, LEAST_HEAP_BYTES, 1L << 44)),
            options);
    if (jvm.maxHeapBytes.isPresent() && jvm.sizesHeap()) {
      throw new IllegalArgumentException(
          "%s and %s both size the heap; give only one"
              .formatted(LaunchSettings.JVM_HEAP, LaunchSettings.JVM_OPTIONS));
    }
    return jvm;
  }

  /** Returns whether its options size the heap, in which case kvbench's sizes would clash. */
  public boolean sizesHeap() {
    return options.stream().anyMatch(UserOptions.HEAP.asMatchPredicate());
  }

  /** Returns the option for the collector that it gets unless the user names one. */
  public String usualCollector() {
    return usesHeap ? "-XX:+UseParallelGC" : "-XX:+UseSerialGC";
  }

  @Override
  public void prepare(JvmCommand command) {
    addTo(command.options());
  }

  @Override
  public List<String> collect() {
    return usesHeap
        ? List.of(
            "the engine uses the Java heap, so its RSS shows how the heap was sized as much as what it needs")
        : List.of();
  }

  /** Adds its options to all others, and takes away those that they would clash with. */
  public void addTo(List<String> others) {
    if (sizesHeap()) {
      others.removeIf(UserOptions.HEAP.asMatchPredicate());
    }
    if (options.stream().anyMatch(UserOptions.COLLECTOR.asMatchPredicate())) {
      others.removeIf(UserOptions.COLLECTOR.asMatchPredicate());
      UserOptions.here().collectors().forEach(named -> others.add(named.replace('+', '-')));
    }
    others.addAll(options);
  }

  /**
   * Starts a JVM with its options, so that a wrong one is found before any trial.
   *
   * @throws IllegalArgumentException with the JVM's reason, if that does not start
   */
  public void confirm(String label) throws IOException {
    if (options.isEmpty()) {
      return;
    }
    List<String> command = new ArrayList<>();
    addTo(command);
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-version");
    Process java = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(java.getInputStream().readAllBytes(), UTF_8);
    if (java.onExit().join().exitValue() != 0) {
      throw new IllegalArgumentException(
          "%s: no JVM starts with its %s: %s"
              .formatted(label, LaunchSettings.JVM_OPTIONS, Names.oneLine(output)));
    }
  }
}
