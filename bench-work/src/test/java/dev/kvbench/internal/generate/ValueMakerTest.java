package dev.kvbench.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValueMakerTest {
  private static ValueMaker values(String pairs) {
    return new ValueMaker(
        new ValuePool(ScenarioBuilder.of("workload=merge threads=1 " + pairs).data(), 5));
  }

  @ParameterizedTest
  @CsvSource({
    "half, 100, 0.48, 0.60",
    "half, 64, 0.48, 0.62",
    "half, 4k, 0.48, 0.56",
    "half, 50..900, 0.48, 0.62",
    "random, 100, 0.98, 1.01",
    "random, 4k, 0.99, 1.01",
    "ramp, 100, 0, 0.1"
  })
  void compressesAsItsNameSays(String kind, String size, double least, double most) {
    ValueMaker values = values("values=" + kind + " value-size=" + size);
    ByteArrayOutputStream block = new ByteArrayOutputStream();
    for (long id = 0; block.size() < 30_000; id++) {
      block.writeBytes(values.value(id, 1).toArray());
    }
    Deflater deflater = new Deflater();
    deflater.setInput(block.toByteArray());
    deflater.finish();
    assertThat((double) deflater.deflate(new byte[100_000]) / block.size()).isBetween(least, most);
    deflater.end();
  }

  @ParameterizedTest
  @CsvSource({
    "half, 100",
    "half, 5",
    "random, 8..3000",
    "ramp, 700",
    "half, zipfian:9..999",
    "random, 9MiB"
  })
  void recognisesOnlyTheVeryValue(String kind, String size) {
    ValueMaker values = values("values=" + kind + " value-size=" + size);
    ValueMaker reserved = values("values=" + kind + " value-size=" + size);
    reserved.reserve();
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 20; i++) {
      long id = random.nextLong(1L << 40);
      byte[] value = values.value(id, 2).toArray();
      assertThat(Arrays.equals(reserved.value(id, 2).toArray(), value)).isTrue();
      assertThat(values.isValue(Bytes.of(value), id, 2)).isTrue();
      assertThat(values.isValue(Bytes.of(value), id + 1, 2)).isFalse();
      assertThat(values.isValue(Bytes.of(value), id, 1)).isFalse();
      assertThat(values.isValue(Bytes.of(Arrays.copyOf(value, value.length - 1)), id, 2)).isFalse();
      value[random.nextInt(value.length)]++;
      assertThat(values.isValue(Bytes.of(value), id, 2)).isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"half", "random"})
  void noticesEveryByteOfShortValuesOfEverySize(String kind) {
    for (int size = 8; size <= 260; size++) {
      ValueMaker values = values("values=" + kind + " value-size=" + size);
      // Eight neighbours start at every place in a word of the pool.
      for (long id = 0; id < 8; id++) {
        byte[] row = new byte[3 + size];
        System.arraycopy(values.value(id, 1).toArray(), 0, row, 3, size);
        Bytes value = new Bytes().wrap(row, 3, size);
        assertThat(values.isValue(value, id, 1)).as("size %d", size).isTrue();
        int noticed = 0;
        for (int at = 3; at < row.length; at++) {
          row[at] ^= 0x10;
          noticed += values.isValue(value, id, 1) ? 0 : 1;
          row[at] ^= 0x10;
        }
        assertThat(noticed).isEqualTo(size);
      }
    }
  }

  @Test
  void aMergedValueIsItsBaseAndWholeOperands() {
    ValueMaker values = values("value-size=20");
    byte[] merged = values.merged(9, 1, 3).toArray();
    assertThat(merged)
        .hasSize(80)
        .startsWith(values.value(9, 1).toArray())
        .endsWith(values.operand(9, 0).toArray());
    assertThat(values.isMerged(Bytes.of(merged), 9, 1)).isTrue();
    assertThat(values.isMerged(Bytes.of(merged), 9, ValueMaker.NO_VALUE)).isFalse();
    assertThat(values.isMerged(Bytes.of(Arrays.copyOf(merged, 79)), 9, 1)).isFalse();
  }

  @Test
  void countersAreLittleEndianNumbers() {
    ValueMaker values = values("values=counter value-size=4 operations-per-key=3");
    assertThat(values.merged(7, ValueMaker.NO_VALUE, 3).toArray())
        .containsExactly(0, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0);
  }

  @Test
  void sizesCoverTheirRange() {
    ValueMaker values = values("value-size=10..19");
    assertThat(
            LongStream.range(0, 1000)
                .map(id -> values.value(id, 1).length())
                .distinct()
                .sorted()
                .toArray())
        .isEqualTo(LongStream.range(10, 20).toArray());
  }
}
