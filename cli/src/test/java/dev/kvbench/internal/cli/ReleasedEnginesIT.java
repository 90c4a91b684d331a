package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Engines;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.internal.contract.Contract;
import dev.kvbench.internal.result.Trial;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A C plugin and a Java engine that were written for the last release run unchanged. */
class ReleasedEnginesIT {
  @TempDir static Path built;
  private static Path library;
  private static Path classes;

  @TempDir Path folder;

  @BeforeAll
  static void build() throws Exception {
    classes = Released.unpack("engine", built);
    Path sources = Released.unpack("plugin", built);
    library = built.resolve("libold.so");
    Ran cc =
        run(
            sources,
            List.of("cc"),
            "-O1 -shared -fPIC -pthread -I . sorted_log.c -o",
            library.toString());
    assertThat(cc.exitCode()).as(cc.out()).isZero();
  }

  @Test
  void thePluginKeepsTheContractBesideTidesDb() {
    // TidesDB's glue has a kvb_write too, which the plugin's kvb_put must not come to call.
    Engines.describe("tidesdb", StoreOptions.defaults());
    keepsTheContract("plugin", StoreOptions.defaults().with("library", library.toString()));
  }

  @Test
  void theJavaEngineKeepsTheContract() throws Exception {
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, usual)) {
      Thread.currentThread().setContextClassLoader(loader);
      keepsTheContract("map", StoreOptions.defaults());
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  @Test
  void bothAreMeasuredAndEndWithTheSameData() throws Exception {
    String words = "-e map,plugin -w mixed -o 2000 -t 2 -b 10 --repeats 1 --out out --set";
    List<String> java =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Dkvbench.jvm.option=-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path") + File.pathSeparator + classes,
            Main.class.getName());
    List<Trial> trials = run(folder, java, words, "plugin.library=" + library).cleanTrials();

    assertThat(trials).extracting(Trial::data).hasSize(2).containsOnly(trials.get(0).data());
  }

  private void keepsTheContract(String engine, StoreOptions options) {
    assertThat(Contract.quick(engine, options)).isNotEmpty().allSatisfy(check -> check.run(folder));
  }

  private static Ran run(Path directory, List<String> program, String words, String last)
      throws Exception {
    List<String> command =
        Stream.of(program, List.of(words.split(" ")), List.of(last)).flatMap(List::stream).toList();
    Process process =
        new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Ran(process.waitFor(), output, output, directory);
  }
}
