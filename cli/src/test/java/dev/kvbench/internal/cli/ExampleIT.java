package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Uses the installed artifacts as a user does, from a copy of examples/ outside the checkout. */
class ExampleIT {
  private static final String BRIEF = "lookUp -wi 0 -i 1 -r 50ms -p keys=1k";

  @TempDir static Path folder;
  private static Installation installed;

  @BeforeAll
  static void install() throws IOException, InterruptedException {
    // Other tests run JMH meanwhile.
    System.setProperty("jmh.ignoreLock", "true");
    installed = Installation.make(folder);
  }

  @ParameterizedTest(name = "Java {0}, with Surefire''s system class loader: {1}")
  @CsvSource({"17, true", "25, false"})
  void theExampleBuildsAndRuns(int java, boolean systemLoader)
      throws IOException, InterruptedException {
    Path project = folder.resolve("on Java " + java);
    Installation.copy(Installation.CHECKOUT.resolve("examples"), project, "pom.xml", "src");

    String output =
        installed.maven(
            jdk(java),
            project,
            "test",
            "exec:java@app",
            "exec:java@jmh",
            "-Dsurefire.useSystemClassLoader=" + systemLoader,
            "-Dgate.repeats=2",
            "-Dkvbench.jvm.option=-XX:TieredStopAtLevel=1",
            "-Djmh.ignoreLock=true",
            "-Djmh.args=" + BRIEF);

    assertThat(output)
        .contains("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0")
        .contains("visitor-1: Visitor[visits=2, lastPage=/prices]")
        .contains("# VM version: JDK " + java)
        .containsPattern("lookUp:rss.peak .* memory ")
        .containsPattern("lookUp:rss.peak .* rocksdb ")
        .doesNotContain("SLF4J", "SteadyBenchmark");
    if (java == 17) {
      theCommandLineRunsItsBenchmark(project);
    }
  }

  private static void theCommandLineRunsItsBenchmark(Path project) {
    Path file = project.resolve("jmh.csv");
    Ran ran =
        Ran.command(
            project,
            "jmh --engine-path",
            Stream.concat(
                    Stream.of(project.resolve("target/classes"), "-rff", file),
                    Stream.of(
                        "count -wi 0 -i 1 -r 50ms -p keys=1k -p engine=memory -v SILENT"
                            .split(" ")))
                .toArray());

    assertThat(ran.exitCode()).as(ran.err()).isZero();
    assertThat(file).content().contains("VisitsBenchmark.count", "rss.peak");
  }

  @ParameterizedTest
  @CsvSource({
    "engine-api, dev/kvbench/api/KvStore",
    "bench, dev/kvbench/bench/Benchmark",
    "bench-jmh, dev/kvbench/jmh/LoadedStore"
  })
  void artifactsComeWithSourcesAndJavadoc(String artifact, String type) throws IOException {
    assertThat(entries(artifact, "-sources.jar")).anyMatch(name -> name.endsWith(type + ".java"));
    assertThat(entries(artifact, "-javadoc.jar")).anyMatch(name -> name.endsWith(type + ".html"));
  }

  private static List<String> entries(String artifact, String ending) throws IOException {
    Path version =
        Installation.list(installed.repository().resolve("dev/kvbench").resolve(artifact)).get(0);
    try (ZipFile jar =
        new ZipFile(version.resolve(artifact + "-" + version.getFileName() + ending).toFile())) {
      return jar.stream().map(ZipEntry::getName).toList();
    }
  }

  /** Looks in JAVA17_HOME or the like, and beside the JDK that runs this test. */
  private static Path jdk(int version) throws IOException {
    String variable = "JAVA" + version + "_HOME";
    if (System.getenv(variable) != null) {
      return Path.of(System.getenv(variable));
    }
    for (Path home : Installation.list(Path.of(System.getProperty("java.home")).getParent())) {
      if (Files.exists(home.resolve("bin/javac"))
          && Files.exists(home.resolve("release"))
          && Files.readString(home.resolve("release")).contains("JAVA_VERSION=\"" + version)) {
        return home;
      }
    }
    String reason =
        "The example is not tried on Java " + version + ": no such JDK was found; set " + variable;
    System.err.println(reason);
    return abort(reason);
  }
}
