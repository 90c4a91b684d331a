package dev.kvbench.internal.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How a child JVM is to be started. All its parts may be changed until it is. */
public final class JvmCommand {
  private final ProcessBuilder builder = new ProcessBuilder().redirectErrorStream(true);
  private final List<String> wrapper = new ArrayList<>();
  private final List<String> classPath = new ArrayList<>(ClassPath.here());
  private final List<String> options =
      new ArrayList<>(
          List.of(
              "-XX:-UsePerfData",
              // The time of a thread that ends within a phase would count as the engine's.
              "-XX:-UseDynamicNumberOfCompilerThreads",
              "-XX:+ErrorFileToStderr",
              "-XX:-CreateCoredumpOnCrash",
              "-D" + Logging.VERBOSITY + "=ERROR",
              "--enable-native-access=ALL-UNNAMED"));

  /** Begins with this process's class path, environment and {@code kvbench.} properties. */
  public JvmCommand() {
    System.getProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith("kvbench."))
        .forEach(name -> options.add("-D" + name + "=" + System.getProperty(name)));
  }

  /** Returns the JVM's options, of which a later one wins. */
  public List<String> options() {
    return options;
  }

  /** Returns the class path's entries. */
  public List<String> classPath() {
    return classPath;
  }

  /** Returns the words before {@code java}: a program that replaces itself with the JVM. */
  public List<String> wrapper() {
    return wrapper;
  }

  /** Returns the environment. */
  public Map<String, String> environment() {
    return builder.environment();
  }

  /**
   * Has the loader load a library first. LD_PRELOAD cannot hold a space, so the folder goes apart.
   */
  public void preload(Path library) {
    environment()
        .merge("LD_PRELOAD", library.getFileName().toString(), (old, added) -> old + ":" + added);
    if (library.getParent() != null) {
      environment()
          .merge(
              "LD_LIBRARY_PATH", library.getParent().toString(), (old, added) -> added + ":" + old);
    }
  }

  Process start() throws IOException {
    List<String> words = new ArrayList<>(wrapper);
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(options);
    words.addAll(
        List.of("-cp", String.join(File.pathSeparator, classPath), ChildMain.class.getName()));
    return builder.command(words).start();
  }
}
