package dev.kvbench.internal.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyPartsTest {
  private static final String STATE =
      "key-parts=tenant:count=4:size=3..6/user:count=50:size=8..20/window:count=5:size=6:grows-every=100";

  private static Scenario scenario(String pairs, Operation... operations) {
    Map<Operation, Double> weights = new HashMap<>();
    Arrays.stream(operations).forEach(operation -> weights.put(operation, 1.0));
    return ScenarioBuilder.of(
        "threads=1 operations=1000 " + pairs,
        new Outline.Step("run", new Mix(weights), Values.NONE));
  }

  private static Script script(Scenario scenario, int stage, int thread) {
    return new Generator(scenario, 1, 511).script(stage, thread);
  }

  private static String text(Bytes bytes) {
    return new String(bytes.toArray(), UTF_8);
  }

  private static int part(Bytes key, int part) {
    return Integer.parseInt(text(key).split("/")[part].replaceAll("\\D", ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "key-size=30..50",
        "key-size=zipfian:5..300",
        "key-size=5..9 key-format=k-decimal",
        "key-size=2..20 key-format=big-endian",
        "key-size=2..20 key-format=little-endian",
        "key-parts=a:count=10:size=1/b:count=100:size=zipfian:2..40",
        "key-parts=time:count=3:size=4..25:grows-every=9/b:count=11:size=2..9",
        "key-parts=a:count=7:size=1..3/time:count=3:size=20:grows-every=9/c:count=12:size=9",
        STATE
      })
  void keysAreUniqueAreReadBackAndSortByRank(String pairs) {
    Scenario scenario = scenario(pairs, Operation.PUT);
    Keys keys = Keys.of(scenario.data());
    SplittableRandom random = new SplittableRandom(5);
    NavigableMap<byte[], Long> indexes = new TreeMap<>(Arrays::compareUnsigned);
    for (long index = 0; index < scenario.grownKeys(1); index++) {
      long id = keys.id(index);
      byte[] bytes = keys.key(id).toArray();
      assertThat(indexes.put(bytes.clone(), index)).isNull();
      assertThat(bytes.length)
          .isBetween(scenario.data().keySize().min(), scenario.data().longestKey());
      assertThat(keys.idOf(Bytes.of(bytes))).isEqualTo(id);
      assertThat(keys.idOf(Bytes.of(Arrays.copyOf(bytes, bytes.length + 1))))
          .isEqualTo(Keys.FOREIGN);
      assertThat(keys.idOf(Bytes.of(Arrays.copyOf(bytes, random.nextInt(bytes.length)))))
          .isEqualTo(Keys.FOREIGN);
      bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
      assertThat(keys.idOf(Bytes.of(bytes))).isNotEqualTo(id);
    }
    assertThat(indexes.values().stream().map(index -> keys.rank(keys.id(index))).toList())
        .isSorted();
    assertThat(List.copyOf(indexes.values()).equals(indexes.values().stream().sorted().toList()))
        .isEqualTo(keys.isOrdered());
  }

  @Test
  void sizesSpreadEvenlyAndFillerDoesNotCompressAway() throws IOException {
    Keys keys = Keys.of(scenario("key-size=30..50", Operation.PUT).data());
    IntSummaryStatistics sizes = new IntSummaryStatistics();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      for (long id = 0; id < 5000; id++) {
        out.write(keys.key(id).toArray());
        sizes.accept(keys.key(id).length());
      }
    }
    assertThat(List.of(sizes.getMin(), sizes.getMax())).containsExactly(30, 50);
    assertThat(sizes.getAverage()).isCloseTo(40, within(0.3));
    assertThat((long) packed.size()).isGreaterThan((sizes.getSum() - 16 * 5000) * 5 / 8);
  }

  @Test
  void eachPartHasItsOwnPopularity() {
    Script script =
        script(
            scenario(
                "key-parts=a:count=10:size=4:popularity=zipfian:zipf-exponent=2/b:count=10:size=4/c:count=10:size=4:popularity=hotspot:hot-keys=0.1",
                Operation.GET),
            1,
            0);
    double[][] shares = new double[3][10];
    for (int i = 0; i < 10_000; i++) {
      script.next();
      for (int part = 0; part < 3; part++) {
        shares[part][part(script.key(), part)] += 1e-4;
      }
    }
    assertThat(Arrays.stream(shares[0]).max().orElseThrow()).isCloseTo(0.645, within(0.02));
    assertThat(Arrays.stream(shares[1]).max().orElseThrow()).isCloseTo(0.1, within(0.02));
    assertThat(shares[2][0]).isCloseTo(0.8, within(0.02));
  }

  @Test
  void writesGoToTheCurrentWindowsAndMostOftenToTheNewest() {
    Script script = script(scenario(STATE + " threads=2", Operation.PUT), 1, 1);
    int[] ages = new int[5];
    for (int done = 0; done < 500; done++) {
      script.next();
      int age = 4 + 2 * done / 100 - part(script.key(), 2);
      assertThat(age).isBetween(0, 4);
      ages[age]++;
    }
    assertThat(ages[0]).isGreaterThan(3 * ages[4]);
  }

  @Test
  void aLaterPhaseGoesOnFromTheNewestWindowThatWasWritten() {
    Scenario scenario =
        ScenarioBuilder.of(
            STATE + " threads=1 operations=1000",
            new Outline.Step("write", Mix.of(Operation.PUT), Values.NONE),
            new Outline.Step("read", Mix.of(Operation.GET), Values.NONE));
    Script script = script(scenario, 2, 0);
    Set<Integer> windows = new HashSet<>();
    for (int i = 0; i < 1000; i++) {
      script.next();
      windows.add(part(script.key(), 2));
    }
    assertThat(windows).containsExactlyInAnyOrder(9, 10, 11, 12, 13);
  }

  @ParameterizedTest
  @CsvSource({"prefix-parts=1, \\w+/", "prefix-order=descending, \\w+/\\w+/"})
  void aPrefixIsOneTenantOrOneUser(String pair, String shape) {
    Script script = script(scenario(STATE + " " + pair, Operation.PREFIX), 1, 0);
    script.next();
    assertThat(text(script.from())).matches(shape);
    assertThat(text(script.key())).startsWith(text(script.from()));
  }

  @Test
  void aRangeDeleteExpiresTheOldWindowsOfAUserThatOnlyItsThreadWrites() {
    Scenario scenario = scenario(STATE + " threads=2", Operation.PUT, Operation.DELETE_RANGE);
    for (int thread = 0; thread < 2; thread++) {
      Script script = script(scenario, 1, thread);
      for (int done = 0; done < 500; done++) {
        Operation operation = script.next();
        assertThat(part(script.key(), 1) % 2).isEqualTo(thread);
        if (operation == Operation.DELETE_RANGE) {
          String user = text(script.key()).replaceFirst("\\d+$", "");
          assertThat(text(script.from())).isEqualTo(user + "000000");
          assertThat(text(script.to())).isEqualTo("%s%06d", user, 1 + 2 * done / 100);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({STATE + " prefix-parts=1", "key-parts=tenant:count=4:size=3..6/user:count=50:size=8"})
  void aRangeDeleteOfATenantTakesAllItsKeysAndNoOthers(String pairs) {
    Scenario scenario = scenario(pairs, Operation.DELETE_RANGE);
    Keys keys = Keys.of(scenario.data());
    Script script = script(scenario, 1, 0);
    for (int i = 0; i < 12; i++) {
      script.next();
      int tenant = part(script.key(), 0);
      String from = text(script.from());
      String to = text(script.to());
      for (long index = 0; index < scenario.data().keys(); index++) {
        Bytes key = keys.key(keys.id(index));
        assertThat(text(key).compareTo(from) >= 0 && text(key).compareTo(to) < 0)
            .isEqualTo(part(key, 0) == tenant);
      }
    }
  }
}
