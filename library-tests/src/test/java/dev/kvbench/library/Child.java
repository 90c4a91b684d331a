package dev.kvbench.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program running in a JVM of its own. */
record Child(Process process, Path log) {
  /** Starts a program in {@code folder}, with {@code first} ahead of the tests' class path. */
  static Child start(
      Path folder, List<String> first, List<String> flags, Class<?> program, String... arguments)
      throws IOException {
    List<String> classPath = new ArrayList<>(first);
    classPath.add(System.getProperty("java.class.path"));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath), program.getName()));
    command.addAll(List.of(arguments));
    Path log = Files.createDirectories(folder).resolve(program.getSimpleName() + ".txt");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    // Each of malloc's arenas keeps freed memory, which would blur a measurement of leaks.
    builder.environment().put("MALLOC_ARENA_MAX", "1");
    return new Child(builder.redirectErrorStream(true).redirectOutput(log.toFile()).start(), log);
  }

  /** Waits for success and returns all that it printed. */
  String output() throws IOException, InterruptedException {
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("ended in time").isTrue();
      String output = Files.readString(log);
      assertThat(process.exitValue()).as(output).isZero();
      return output;
    } finally {
      process.destroyForcibly();
    }
  }
}
