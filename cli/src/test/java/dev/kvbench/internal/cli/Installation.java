package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The build's artifacts, installed into a Maven repository that is not the user's. */
record Installation(Path repository) {
  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

  /**
   * Runs {@code mvn install} on a copy of the checkout, with the classes that are built already.
   */
  static Installation make(Path folder) throws IOException, InterruptedException {
    Path copy = folder.resolve("checkout");
    copy(CHECKOUT, copy, "pom.xml", ".mvn");
    for (Path module : list(CHECKOUT)) {
      copy(module, copy.resolve(module.getFileName()), "pom.xml");
      if (module.getFileName().toString().matches("(bench|engine(?!-sl)|trace).*")) {
        copy(module, copy.resolve(module.getFileName()), "src/main", "target/classes");
      }
    }
    Installation installation =
        new Installation(
            Files.createTempDirectory(Path.of("target").toAbsolutePath(), "repository"));
    installation.shareAllButKvbench();
    installation.maven(
        Path.of(System.getProperty("java.home")),
        copy,
        "install",
        "--projects=bom,bench,bench-jmh",
        "-Dkvbench.lean",
        "-Dmaven.main.skip",
        "-Dmaven.resources.skip",
        "-Dmaven.test.skip",
        "-Dexec.skip",
        "-Djmh.skip",
        "-Dmdep.skip");
    return installation;
  }

  /** Returns what Maven printed, which must have succeeded. */
  String maven(Path jdk, Path project, String... arguments)
      throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of("mvn", "-B", "-Dmaven.repo.local=" + repository));
    words.addAll(List.of(arguments));
    Path log = project.resolve("maven.log");
    ProcessBuilder builder = new ProcessBuilder(words).directory(project.toFile());
    builder.environment().put("JAVA_HOME", jdk.toString());
    builder.environment().merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
    builder.environment().remove("MAVEN_PROJECTBASEDIR");
    int exitCode = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
    assertThat(exitCode).as(Files.readString(log)).isZero();
    return Files.readString(log);
  }

  static void copy(Path from, Path to, String... parts) throws IOException {
    for (Path part : Stream.of(parts).map(from::resolve).filter(Files::exists).toList()) {
      try (Stream<Path> files = Files.walk(part)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path target = to.resolve(from.relativize(file));
          Files.createDirectories(target.getParent());
          Files.copy(file, target);
        }
      }
    }
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }

  /** Links to what this build has downloaded, so that it is not downloaded again. */
  private void shareAllButKvbench() throws IOException {
    Path own =
        Path.of(
            System.getProperty(
                "maven.repository", System.getProperty("user.home") + "/.m2/repository"));
    for (Path group : list(own)) {
      if (!group.endsWith("dev")) {
        Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
      }
    }
  }
}
