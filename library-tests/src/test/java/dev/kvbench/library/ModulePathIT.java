package dev.kvbench.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An application that is a named module, against the jars. */
class ModulePathIT {
  /** lmdbjava's libraries come in a jar whose name can be no module's. */
  private static final String NO_MODULE = "native-.*";

  private static final String FOR_TESTS =
      "(junit|assertj|byte-buddy|opentest|apiguardian|surefire|jspecify).*";

  @TempDir Path folder;

  @Test
  void itOpensAStoreOfEachEngine() throws Exception {
    String body =
        """
        for (String engine : args) {
          try (var store = dev.kvbench.api.KvStore.open(engine, java.nio.file.Path.of(engine))) {
            store.put(new byte[] {1}, new byte[] {42});
            System.out.println(engine + " " + store.get(new byte[] {1})[0] + " " + store.settings());
          }
        }
        for (var module : ModuleLayer.boot().modules()) {
          System.out.println("module " + module.getName());
        }
        """;
    assertThat(compile(body)).isEmpty();
    Path log = folder.resolve("log.txt");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                jars(NO_MODULE),
                "-p",
                modulePath() + File.pathSeparator + folder.resolve("classes"),
                "-m",
                "app/app.Main",
                "tidesdb",
                "rocksdb",
                "lmdb",
                "mvstore")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    assertThat(new Child(java, log).output())
        .contains("tidesdb 42", "rocksdb 42", "lmdb 42", "mvstore 42", "module dev.kvbench.trace")
        .doesNotContain("native-glue=false");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "api.internal.Names",
        "engine.lmdb.internal.LmdbEngine",
        "engine.mvstore.internal.MvEngine"
      })
  void itCannotSeeInternals(String type) throws IOException {
    assertThat(compile("System.out.println(dev.kvbench." + type + ".class);"))
        .contains("is not visible", "does not export it");
  }

  /** Returns the compiler's errors. */
  private String compile(String body) throws IOException {
    Path module =
        Files.writeString(
            folder.resolve("module-info.java"),
            "module app { requires dev.kvbench.engine.lmdb; requires dev.kvbench.engine.mvstore; }");
    Path main =
        Files.writeString(
            folder.resolve("Main.java"),
            "package app; public class Main { public static void main(String[] args) {"
                + body
                + "}}");
    StringWriter errors = new StringWriter();
    PrintWriter out = new PrintWriter(errors, true);
    ToolProvider.findFirst("javac")
        .orElseThrow()
        .run(
            out,
            out,
            "-cp",
            jars(NO_MODULE),
            "-p",
            modulePath(),
            "-d",
            folder.resolve("classes").toString(),
            module.toString(),
            main.toString());
    return errors.toString();
  }

  private static String modulePath() {
    return jars("(?!" + NO_MODULE + "|" + FOR_TESTS + "|library-tests).*\\.jar");
  }

  private static String jars(String names) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> new File(entry).getName().matches(names))
        .collect(Collectors.joining(File.pathSeparator));
  }
}
