package dev.kvbench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreOptionsTest {
  private final StoreOptions defaults = StoreOptions.defaults();

  @Test
  void theDefaultsAreTheDocumentedOnes() {
    assertThat(defaults.durability()).isEqualTo(Durability.PROCESS);
    assertThat(defaults.compression()).isEqualTo(Compression.LZ4);
    assertThat(defaults.memtableBytes()).isEqualTo(64 << 20);
    assertThat(defaults.blockCacheBytes()).isEqualTo(64 << 20);
    assertThat(defaults.backgroundThreads()).isEqualTo(4);
    assertThat(defaults.bloomFilters()).isTrue();
    assertThat(defaults.bloomFalsePositiveRate()).isEqualTo(0.01);
    assertThat(defaults.valueSeparationBytes()).hasValue(1024);
  }

  @ParameterizedTest
  @CsvSource({
    "Memtable_Size, ' 8 MiB ', memtable-size, 8388608",
    "DURABILITY, FSYNC, durability, fsync",
    "bloom-fpr, 0.5%, bloom-fpr, 0.005",
    "bloom-filters, No, bloom-filters, false",
    "value-separation, OFF, value-separation, off"
  })
  void aCommonSettingHasOneSpelling(String name, String value, String key, String expected) {
    StoreOptions options = defaults.with(name, value);
    assertThat(options.common()).containsEntry(key, expected);
    assertThat(options.engineOptions()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"memtable-size, 1", "background-threads, 0", "bloom-fpr, 1", "compression, gzip"})
  void aBadValueIsRefusedWithItsSetting(String name, String value) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> defaults.with(name, value))
        .withMessageContainingAll(name, "'" + value + "'");
  }

  @Test
  void anyOtherNameIsKeptForTheEngineAndTheOriginalIsUnchanged() {
    assertThat(defaults.with(" WAL_ttl_seconds ", " 5 ").engineOptions())
        .containsExactly(entry("WAL_ttl_seconds", "5"));
    assertThat(defaults.engineOptions()).isEmpty();
  }

  @Test
  void theLastCallDecidesWhetherASettingIsRequired() {
    StoreOptions required = defaults.withCompression(Compression.ZSTD);
    assertThat(defaults.requires("compression")).isFalse();
    assertThat(required.requires("compression")).isTrue();
    assertThat(required.prefer("compression", "snappy").requires("compression")).isFalse();
  }
}
