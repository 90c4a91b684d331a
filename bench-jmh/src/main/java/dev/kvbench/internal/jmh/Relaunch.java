package dev.kvbench.internal.jmh;

import dev.kvbench.internal.process.ClassPath;
import dev.kvbench.internal.process.Stopped;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * JMH finds benchmarks and starts forks by the JVM's class path alone, so a longer one takes a new
 * JVM.
 */
final class Relaunch {
  private Relaunch() {}

  /** Returns the system properties that are meant for kvbench or JMH, as JVM options. */
  static Stream<String> properties() {
    return System.getProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith("kvbench.") || name.startsWith("jmh."))
        .map(name -> "-D" + name + "=" + System.getProperty(name));
  }

  /** Runs {@link JmhMain} with more on its class path, and returns its exit code. */
  static int with(List<Path> more, String... args) throws IOException {
    List<String> classPath = new ArrayList<>(ClassPath.here());
    more.forEach(entry -> classPath.add(entry.toString()));
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(properties().toList());
    words.addAll(
        List.of("-cp", String.join(File.pathSeparator, classPath), JmhMain.class.getName()));
    words.addAll(List.of(args));
    Process process = new ProcessBuilder(words).inheritIO().start();
    Runnable stop =
        () -> {
          process.descendants().forEach(ProcessHandle::destroy);
          process.destroy();
        };
    Thread hook = new Thread(stop);
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      stop.run();
      throw new Stopped();
    }
  }
}
