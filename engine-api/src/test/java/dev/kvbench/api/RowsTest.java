package dev.kvbench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.api.spi.Packed;
import dev.kvbench.api.spi.Page;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RowsTest {
  private final Random random = new Random(1);

  @Test
  void aReusedPageGivesBackExactlyTheRowsPutIntoIt() {
    Rows rows = new Rows();
    for (int round = 0; round < 200; round++) {
      Bytes[] parts =
          Stream.generate(this::view).limit(2L * random.nextInt(20)).toArray(Bytes[]::new);
      Page page = rows.cleared();
      for (int i = 0; i < parts.length; i += 2) {
        page.add(parts[i], parts[i + 1]);
      }
      assertThat(rows.size()).isEqualTo(parts.length / 2);
      for (int i = 0; i < parts.length; i += 2) {
        assertThat(rows.next()).isTrue();
        assertThat(rows.key().toArray()).isEqualTo(parts[i].toArray());
        assertThat(rows.value().toArray()).isEqualTo(parts[i + 1].toArray());
      }
      assertThat(rows.next()).isFalse();
    }
  }

  @Test
  void nothingGrowsPastTheLargestArray() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Packed.grow(new byte[1], 1L << 31))
        .withMessageContaining("2 GiB");
  }

  private Bytes view() {
    byte[] array = new byte[random.nextInt(600)];
    random.nextBytes(array);
    int offset = random.nextInt(array.length + 1);
    return new Bytes().wrap(array, offset, random.nextInt(array.length - offset + 1));
  }
}
