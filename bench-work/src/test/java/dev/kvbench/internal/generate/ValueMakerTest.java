package dev.kvbench.internal.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValueMakerTest {
  private static final long LOADED = 0;

  private static Generator generator(String pairs) {
    Mix mix = new Mix(Map.of(Operation.PUT, 1.0, Operation.MERGE, 1.0));
    return new Generator(
        ScenarioBuilder.of(
            "load=true pattern=uniform threads=1 " + pairs,
            new Outline.Step("run", mix, Values.NONE)),
        5,
        100);
  }

  private static ValueMaker values(String pairs) {
    return generator(pairs).maker();
  }

  private static boolean isValue(ValueReader reader, Bytes value, long id, long version) {
    Content content = new Content();
    return reader.read(value, id, content)
        && content.base() == reader.mark(id, version)
        && content.merges() == 0;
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
    "text, 100",
    "text, 3..30",
    "half, zipfian:9..999",
    "random, 9MiB"
  })
  void recognisesOnlyTheVeryValue(String kind, String size) {
    ValueMaker values = values("values=" + kind + " value-size=" + size);
    ValueMaker reserved = values("values=" + kind + " value-size=" + size);
    ValueReader reader = generator("values=" + kind + " value-size=" + size).reader();
    reserved.reserve();
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 20; i++) {
      long id = random.nextLong(1L << 40);
      byte[] value = values.value(id, LOADED).toArray();
      assertThat(Arrays.equals(reserved.value(id, LOADED).toArray(), value)).isTrue();
      assertThat(isValue(reader, Bytes.of(value), id, LOADED)).isTrue();
      assertThat(isValue(reader, Bytes.of(value), id + 1, LOADED)).isFalse();
      assertThat(isValue(reader, Bytes.of(value), id, 1)).isFalse();
      assertThat(isValue(reader, Bytes.of(Arrays.copyOf(value, value.length - 1)), id, LOADED))
          .isFalse();
      value[random.nextInt(value.length)]++;
      assertThat(isValue(reader, Bytes.of(value), id, LOADED)).isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"half", "random"})
  void noticesEveryByteOfShortValuesOfEverySize(String kind) {
    for (int size = 8; size <= 260; size++) {
      ValueMaker values = values("values=" + kind + " value-size=" + size);
      ValueReader reader = generator("values=" + kind + " value-size=" + size).reader();
      // Eight neighbours start at every place in a word of the pool.
      for (long id = 0; id < 8; id++) {
        byte[] row = new byte[3 + size];
        System.arraycopy(values.value(id, 1).toArray(), 0, row, 3, size);
        Bytes value = new Bytes().wrap(row, 3, size);
        assertThat(isValue(reader, value, id, 1)).as("size %d", size).isTrue();
        int noticed = 0;
        for (int at = 3; at < row.length; at++) {
          row[at] ^= 0x10;
          noticed += isValue(reader, value, id, 1) ? 0 : 1;
          row[at] ^= 0x10;
        }
        assertThat(noticed).isEqualTo(size);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "half, 100, 1000",
    "text, 8, 1000",
    "random, 4, 1000",
    "ramp, 100, 64",
    "half, 1, 64"
  })
  void everyPutOfAKeyHasItsOwnBytesAsFarAsTheyReach(String kind, String size, int different) {
    Generator generator = generator("values=" + kind + " value-size=" + size);
    Script script = generator.script(1, 0);
    ValueMaker values = generator.maker();
    ValueReader reader = generator.reader();
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < 1000; i++) {
      script.next();
      Bytes value = values.value(9, script.putVersion());
      assertThat(isValue(reader, value, 9, script.putVersion())).isTrue();
      seen.add(HexFormat.of().formatHex(value.toArray()));
    }
    assertThat(seen).hasSize(different);
  }

  @Test
  void textIsPrintableWithItsStamp() {
    ValueMaker values = values("values=text value-size=1..20");
    for (long id = 0; id < 1000; id++) {
      assertThat(new String(values.value(id, LOADED).toArray(), UTF_8)).matches("[ -~]+");
    }
  }

  @Test
  void aMergedValueIsItsBaseAndWholeOperandsInTheirOrder() {
    Generator generator = generator("value-size=20");
    ValueMaker values = generator.maker();
    byte[] base = values.value(9, LOADED).toArray();
    byte[] first = values.value(9, generator.versions().operand(1, 0, 1)).toArray();
    byte[] second = values.value(9, generator.versions().operand(1, 0, 2)).toArray();
    assertThat(read(generator, base, first, second))
        .isEqualTo("the value from the load with 2 merges");
    assertThat(read(generator, second)).isEqualTo("1 merge");
    assertThat(read(generator, base, second, first)).isEqualTo("wrong");
    assertThat(read(generator, base, first, first)).isEqualTo("wrong");
    assertThat(read(generator, first, base)).isEqualTo("wrong");
    assertThat(read(generator, base, Arrays.copyOf(first, 19))).isEqualTo("wrong");
  }

  @Test
  void countersAreLittleEndianNumbers() {
    Generator generator =
        new Generator(
            ScenarioBuilder.of("workload=merge values=counter value-size=2 operations-per-key=3"),
            5,
            100);
    assertThat(generator.maker().counter(2).toArray()).containsExactly(2, 0);
    assertThat(read(generator, new byte[] {0, 0, 1, 0, 2, 0})).isEqualTo("3 merges");
    assertThat(read(generator, new byte[] {0, 0, 2, 0})).isEqualTo("wrong");
  }

  private static String read(Generator generator, byte[]... pieces) {
    ByteArrayOutputStream value = new ByteArrayOutputStream();
    Arrays.stream(pieces).forEach(value::writeBytes);
    Content content = new Content();
    ValueReader reader = generator.reader();
    return reader.read(Bytes.of(value.toByteArray()), 9, content)
        ? reader.describe(9, content)
        : "wrong";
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
