package dev.kvbench.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixTest {
  @Test
  void aFlagsMixTakesEitherSignAndSpaces() {
    assertThat(Mix.parse("get=8, Multi-Get: 0.5,put")).hasToString("put:1 get:8 multi-get:0.5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "gte=1|gte",
        "get=1,get=2|twice",
        "get=95%,put=5|percentages",
        "get=x|weight of get",
        "get=0|above 0"
      })
  void aWrongMixNamesItsFault(String text, String cause) {
    assertThatThrownBy(() -> Mix.parse(text)).hasMessageContaining(cause);
  }
}
