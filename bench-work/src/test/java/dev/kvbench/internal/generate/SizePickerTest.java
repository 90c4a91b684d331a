package dev.kvbench.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kvbench.internal.scenario.Band;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Sizes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SizePickerTest {
  @Test
  void eachBandGetsItsShare() {
    Sizes sizes = Sizes.of(List.of(new Band(0.7, 8, 8), new Band(0.3, 200, 400)));
    SizePicker picker = new SizePicker(sizes);
    int[] picked = IntStream.range(0, 20_000).map(picker::pick).toArray();
    int[] large = Arrays.stream(picked).filter(size -> size != 8).sorted().toArray();
    assertThat(large).startsWith(200).endsWith(400).hasSizeBetween(5800, 6200);
    assertThat(Arrays.stream(picked).average().orElseThrow()).isCloseTo(sizes.mean(), within(3.0));
  }

  @Test
  void bandsHaveOneSpellingAndMustAddUp() {
    assertThat(Parameter.VALUE_SIZE.normalise("99.5%8+0.50 % 1k..2k"))
        .isEqualTo("99.5% 8 + 0.5% 1024..2048");
    assertThatThrownBy(() -> Parameter.VALUE_SIZE.normalise("70% 8 + 20% 9"))
        .hasMessageContaining("add up to 100%");
    assertThatThrownBy(() -> Parameter.KEY_SIZE.normalise("70% 8 + 9"))
        .hasMessageContaining("written like");
  }
}
