package dev.kvbench.engine.plugin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compiles plugins for the tests, as their authors would. */
final class Libraries {
  private static final Path SOURCES = Path.of("../src/native/plugin");

  private Libraries() {}

  static String exampleSource() throws IOException {
    return Files.readString(SOURCES.resolve("example/sorted_log.c"));
  }

  /** Returns the example with all optional abilities, which includes the plain one. */
  static String abilitiesSource() throws IOException {
    return Files.readString(SOURCES.resolve("example/abilities.c"))
        .replace("#include \"sorted_log.c\"", exampleSource());
  }

  /** Builds a library in a new folder under {@code parent}, and returns options that name it. */
  static StoreOptions compile(Path parent, String source) throws Exception {
    Path folder = Files.createTempDirectory(parent, "a plugin ");
    Path library = folder.resolve("libmine.so");
    List<String> command = new ArrayList<>();
    command.add(System.getenv().getOrDefault("CC", "cc"));
    command.addAll(
        List.of("-std=c11", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-pthread"));
    command.addAll(List.of("-I", SOURCES.resolve("include").toString(), "-o", library.toString()));
    command.add(Files.writeString(folder.resolve("mine.c"), source).toString());
    Process compiler = new ProcessBuilder(command).redirectErrorStream(true).start();
    String messages = new String(compiler.getInputStream().readAllBytes(), UTF_8);
    assertThat(compiler.waitFor()).as(messages).isZero();
    return StoreOptions.defaults().with("library", library.toString());
  }

  /** Builds the example with one passage replaced. */
  static StoreOptions variant(Path parent, String passage, String replacement) throws Exception {
    return variant(parent, exampleSource(), passage, replacement);
  }

  static StoreOptions variant(Path parent, String source, String passage, String replacement)
      throws Exception {
    assertThat(source).containsOnlyOnce(passage);
    return compile(parent, source.replace(passage, replacement));
  }
}
