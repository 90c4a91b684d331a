package dev.kvbench.internal.generate;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Sizes;
import dev.kvbench.internal.scenario.ValueList;
import dev.kvbench.internal.scenario.Values;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SampleFormatTest {
  private static final ValueList JSON = JsonValues.of(new Sizes(80, 200, false), 1);

  @TempDir Path folder;

  private Scenario scenario(int count, IntFunction<String> line) throws IOException {
    Path file =
        Files.write(folder.resolve("v.txt"), IntStream.range(0, count).mapToObj(line).toList());
    Mix mix = new Mix(Map.of(Operation.PUT, 1.0, Operation.MERGE, 1.0));
    return ScenarioBuilder.of(
        "load=true keys=3000 pattern=uniform threads=1 values-from=" + file,
        new Outline.Step("run", mix, Values.NONE));
  }

  private static String json(int index) {
    return new String(JSON.get(index), US_ASCII);
  }

  private static String noise(int index) {
    return HexFormat.of().toHexDigits(Rng.at(1, index))
        + HexFormat.of().toHexDigits(Rng.at(2, index));
  }

  @Test
  void theLoadStoresTheSampleInItsOrderAndChangesTwoBytesOfEach() throws IOException {
    ValueList stored = Likeness.stored(scenario(JSON.count(), SampleFormatTest::json));
    Map<String, Integer> lines = new HashMap<>();
    IntStream.range(0, JSON.count()).forEach(line -> lines.put(json(line).substring(2), line));
    int[] order =
        IntStream.range(0, stored.count())
            .map(key -> lines.getOrDefault(new String(stored.get(key), US_ASCII).substring(2), -1))
            .toArray();
    assertThat(Arrays.stream(order).distinct()).hasSize(JSON.count()).doesNotContain(-1);
    assertThat(IntStream.range(1, order.length).filter(key -> order[key] != order[key - 1] + 1))
        .hasSizeLessThan(5);
  }

  @Test
  void everyByteOfValuesOfEverySizeIsChecked() throws IOException {
    Generator generator = new Generator(scenario(32, i -> noise(i).substring(i)), 5, 100);
    ValueMaker maker = generator.maker();
    ValueReader reader = generator.reader();
    Script script = generator.script(1, 0);
    Content content = new Content();
    for (long id = 0; id < 200; id++) {
      script.next();
      long version = id % 2 == 0 ? 0 : script.putVersion();
      byte[] value = maker.value(id, version).toArray();
      assertThat(reader.read(Bytes.of(value), id, content)).isTrue();
      assertThat(content.base()).isEqualTo(reader.mark(id, version));
      for (int at = value.length < 2 ? 1 : 0; at < value.length; at++) {
        value[at] ^= 0x10;
        assertThat(reader.read(Bytes.of(value), id, content)).as("byte %d", at).isFalse();
        value[at] ^= 0x10;
      }
      assertThat(value.length < 4 || !reader.read(Bytes.of(value), id + 1, content)).isTrue();
    }
  }

  @Test
  void everyPutOfAKeyHasItsOwnBytesAndTheSameSize() throws IOException {
    Generator generator = new Generator(scenario(20, SampleFormatTest::json), 5, 100);
    ValueMaker maker = generator.maker();
    Script script = generator.script(1, 0);
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < 1000; i++) {
      script.next();
      seen.add(HexFormat.of().formatHex(maker.value(9, script.putVersion()).toArray()));
    }
    assertThat(seen).hasSize(1000);
    assertThat(seen.stream().map(String::length).distinct()).hasSize(1);
  }

  @Test
  void aKeysOperandsAreDifferentValuesAndAreReadBack() throws IOException {
    Generator generator = new Generator(scenario(100, SampleFormatTest::json), 5, 100);
    ValueMaker maker = generator.maker();
    ByteArrayOutputStream merged = new ByteArrayOutputStream();
    Set<String> seen = new HashSet<>();
    for (int number = 1; number <= 20; number++) {
      byte[] operand = maker.value(9, generator.versions().operand(1, 0, number)).toArray();
      merged.writeBytes(operand);
      seen.add(HexFormat.of().formatHex(operand, 8, operand.length));
    }
    Content content = new Content();
    assertThat(generator.reader().read(Bytes.of(merged.toByteArray()), 9, content)).isTrue();
    assertThat(content.merges()).isEqualTo(20);
    assertThat(seen).hasSize(20);
  }

  @ParameterizedTest
  @CsvSource({"json, 20", "json, 100", "json, 1000", "noise, 20", "noise, 500"})
  void aSmallSampleCompressesAsTheDataThatItWasTakenFrom(String kind, int count)
      throws IOException {
    IntFunction<String> line =
        kind.equals("json") ? SampleFormatTest::json : i -> noise(i) + noise(-1 - i);
    ValueList real = new ValueList(0);
    IntStream.range(0, JSON.count()).forEach(i -> real.add(line.apply(i).getBytes(US_ASCII)));
    Scenario scenario = scenario(count, line);
    assertThat(Likeness.compressed(Likeness.stored(scenario)))
        .isGreaterThan(0.95 * Likeness.compressed(real))
        .isCloseTo(Likeness.compressed(real), withinPercentage(25));
    assertThat(Likeness.warning(scenario)).isEmpty();
  }

  @Test
  void aSampleThatCannotStandForItsDataGetsAWarning() throws IOException {
    assertThat(Likeness.warning(scenario(3, SampleFormatTest::json)).orElseThrow())
        .startsWith("v.txt has only 3 values");
    // Each value stands twice, so none has bytes of its own to vary.
    assertThat(Likeness.warning(scenario(40, i -> json(i / 2))).orElseThrow())
        .contains("works better here", "a larger sample");
    assertThat(Likeness.warning(scenario(30_000, i -> "state: open")).orElseThrow())
        .contains("works worse here", "name each write");
  }

  @Test
  void generatedJsonIsJsonOfTheSizeAsked() throws IOException {
    for (int size : new int[] {16, 100, 5000}) {
      ValueList values = JsonValues.of(Sizes.of(size), 1);
      for (int index = 0; index < 50; index++) {
        assertThat(values.get(index)).hasSize(size);
        assertThat(new ObjectMapper().readTree(values.get(index)).has("note")).isTrue();
      }
    }
  }
}
