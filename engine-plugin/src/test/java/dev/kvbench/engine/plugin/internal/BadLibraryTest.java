package dev.kvbench.engine.plugin.internal;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Engines;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A library that will not do is the user's mistake, and is named as such. */
class BadLibraryTest {
  @TempDir Path folder;

  @Test
  void noLibrary() {
    assertRefused(StoreOptions.defaults(), "--set mine.library=");
  }

  @Test
  void aMissingFile() {
    assertRefused(naming(folder.resolve("libnone.so")), "libnone.so does not exist");
  }

  @Test
  void aFolder() {
    assertRefused(naming(folder), "is not a file");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100})
  void aTextFile(int lines) throws IOException {
    Path text = Files.writeString(folder.resolve("libtext.so"), "hello\n".repeat(lines));
    assertRefused(naming(text), "as a shared library: " + text.toRealPath());
  }

  @Test
  void halfALibrary() throws Exception {
    StoreOptions options = Libraries.compile(folder, Libraries.exampleSource());
    Path library = Path.of(options.engineOptions().get("library"));
    Files.write(library, Arrays.copyOf(Files.readAllBytes(library), 5000));
    assertRefused(options, "is cut short");
  }

  @Test
  void aLibraryThatIsNoPlugin() throws Exception {
    assertRefused(Libraries.compile(folder, "int answer = 42;"), "is not a kvbench plugin");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return KVB_INTERFACE_VERSION; | return 2;              | version 2 of the plugin interface
          int32_t kvb_delete(           | int32_t kvb_remove(    | does not export kvb_delete
          version=1.0                   | release=1.0            | no line 'version=...'
          durabilities=process,fsync    | durabilities=fsyng     | did you mean 'fsync'?
          setting.compression=none      | capabilities=compact   | does not export kvb_compact
          setting.compression=none      | ability.backup=native  | does not export kvb_backup
          setting.compression=none      | ability.backup=nativ   | did you mean 'native'?
          setting.compression=none      | setting.compression=7z | unknown compression '7z'
          (void)asked;                  | if (asked) return kvb_fail(out, "no licence"); | no licence
          """)
  void aPluginThatBreaksTheInterface(String passage, String replacement, String message)
      throws Exception {
    assertRefused(Libraries.variant(folder, passage, replacement), message);
  }

  private static StoreOptions naming(Path library) {
    return StoreOptions.defaults().with("library", library.toString());
  }

  private static void assertRefused(StoreOptions options, String message) {
    assertThatThrownBy(() -> Engines.describe("plugin", options))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }
}
