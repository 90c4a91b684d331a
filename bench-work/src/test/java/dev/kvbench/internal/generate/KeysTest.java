package dev.kvbench.internal.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Dataset;
import dev.kvbench.internal.scenario.KeyFormat;
import dev.kvbench.internal.scenario.Sizes;
import dev.kvbench.internal.scenario.ValueKind;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class KeysTest {
  private static Keys keys(KeyFormat format, int size) {
    return Keys.of(new Dataset(1, format, Sizes.of(size), null, Sizes.of(1), ValueKind.HALF, 1));
  }

  @ParameterizedTest
  @CsvSource({
    "DECIMAL, 16, 1234567890123, 0001234567890123",
    "DECIMAL, 3, 7, 007",
    "DECIMAL, 24, 42, 000000000000000000000042",
    "K_DECIMAL, 17, 4999, k0000000000004999",
    "BENCHTOOL, 16, 42, 000000000000042$",
    "BENCHTOOL_HEX, 16, 2587, 00000001b0a0000$",
    "YCSB, 5, 0, user6284781860667377211",
    "YCSB, 5, 1, user8517097267634966620",
    "YCSB, 5, 2, user1820151046732198393",
    "YCSB_ORDERED, 5, 120, user120",
    "LITTLE_ENDIAN, 4, 16961, AB$$",
    "BIG_ENDIAN, 10, 16961, $$$$$$$$BA"
  })
  void spellsKeysAsTheirStudiesDo(KeyFormat format, int size, long index, String expected) {
    Keys keys = keys(format, size);
    assertThat(new String(keys.key(keys.id(index)).toArray(), UTF_8).replace('\0', '$'))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource(KeyFormat.class)
  void readsItsKeysBackAndRanksThemAsTheirBytesSort(KeyFormat format) {
    SplittableRandom random = new SplittableRandom(3);
    for (int size : new int[] {11, 16, 23, 40}) {
      Keys keys = keys(format, size);
      for (int i = 0; i < 3000; i++) {
        long first = keys.id(random.nextLong(1L << random.nextInt(1, 33)));
        long second = keys.id(random.nextLong(1L << random.nextInt(1, 33)));
        byte[] bytes = keys.key(first).toArray();
        int order = Integer.signum(Arrays.compareUnsigned(bytes, keys.key(second).toArray()));
        assertThat(keys.idOf(Bytes.of(bytes))).isEqualTo(first);
        assertThat(Long.compare(keys.rank(first), keys.rank(second))).isEqualTo(order);
        assertThat(!keys.isOrdered() || Long.compare(first, second) == order).isTrue();
        bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
        assertThat(keys.idOf(Bytes.of(bytes))).isNotEqualTo(first);
      }
    }
  }
}
