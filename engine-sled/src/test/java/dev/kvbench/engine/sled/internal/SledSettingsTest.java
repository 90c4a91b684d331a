package dev.kvbench.engine.sled.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Compression;
import dev.kvbench.api.Deviation;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.UnsupportedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SledSettingsTest {
  private static final StoreOptions DEFAULTS = StoreOptions.defaults();

  @TempDir Path folder;

  @Test
  void theDefaultCodecIsOpenlyReplacedAndARequiredOneRefused() {
    try (KvStore store = KvStore.open("sled", folder)) {
      assertThat(store.deviations())
          .contains(new Deviation("compression", "zstd", "sled has only zstd"));
    }
    assertThatThrownBy(
            () -> KvStore.open("sled", folder, DEFAULTS.withCompression(Compression.LZ4)))
        .isInstanceOf(UnsupportedException.class);
  }

  @Test
  void compressionReachesTheFiles() throws IOException {
    assertThat(holdsPlainText(Compression.NONE)).isTrue();
    assertThat(holdsPlainText(Compression.ZSTD)).isFalse();
  }

  @Test
  void ownOptionsWinOverCommonSettings() {
    StoreOptions options = DEFAULTS.with("cache_capacity", "1MiB").with("mode", "high-throughput");
    try (KvStore store = KvStore.open("sled", folder, options)) {
      assertThat(store.settings())
          .containsEntry("block-cache-size", "1048576")
          .containsEntry("mode", "HighThroughput");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "cache_capasity, 1, did you mean 'cache_capacity'?",
    "cache_capacity, 0, at least 256",
    "compression_factor, 23, compression_factor must be <= 22",
    "mode, fast, LowSpace or HighThroughput"
  })
  void namesABadOption(String name, String value, String message) {
    assertThatThrownBy(() -> KvStore.open("sled", folder, DEFAULTS.with(name, value)))
        .hasMessageContaining(message)
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aFailedWriteEndsInErrorsAndNotInAHang() throws IOException {
    KvStore store = KvStore.open("sled", folder, DEFAULTS.withCompression(Compression.NONE));
    Files.delete(folder.resolve("blobs"));

    assertThatThrownBy(() -> store.put(new byte[1], new byte[1 << 20]))
        .isInstanceOf(KvException.class);
    assertThatThrownBy(store::flush).hasMessageContaining("an earlier write failed");
    assertThatThrownBy(store::close).hasMessageContaining("an earlier write failed");
  }

  @Test
  void theJarHasTheNoticesAndTheLockFileHasTheVersion() throws IOException {
    String version = Engines.describe("sled", DEFAULTS).version();
    assertThat(Path.of("target/classes/META-INF/licenses/sled/CRATES.txt"))
        .content(UTF_8)
        .contains("sled " + version + ": ", "Permission is hereby granted", "zstd/LICENSE");
  }

  private boolean holdsPlainText(Compression codec) throws IOException {
    String text = "plain text ".repeat(50);
    Path directory = folder.resolve(codec.name());
    try (KvStore store = KvStore.open("sled", directory, DEFAULTS.withCompression(codec))) {
      store.put(new byte[1], text.getBytes(UTF_8));
    }
    return new String(Files.readAllBytes(directory.resolve("db")), UTF_8).contains(text);
  }
}
