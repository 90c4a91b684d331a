package dev.kvbench.api.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantitiesTest {
  @ParameterizedTest
  @ValueSource(strings = {"10M", "10 m", "1e7", "10_000_000", "10,000,000", "\t10000k ", "0.01B"})
  void countsAreDecimal(String text) {
    assertThat(count(text)).isEqualTo(10_000_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"64MiB", "64MB", "64m", "65536k", "67108864", "0.0625 GiB"})
  void sizesAreBinary(String text) {
    assertThat(Quantities.size("size", text, 0, Long.MAX_VALUE)).isEqualTo(64 << 20);
  }

  @ParameterizedTest
  @CsvSource({"500ms, PT0.5S", "30, PT30S", "1.5 s, PT1.5S", "5m, PT5M", "2H, PT2H"})
  void aBareTimeIsSeconds(String text, Duration expected) {
    assertThat(Quantities.duration("time", text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "'', a count",
    "ten, a count",
    "'1,5', a count",
    "NaN, a count",
    "1e999999999, a count",
    "1.5, a whole number",
    "-1, at least 0",
    "1e30, at most"
  })
  void aBadCountIsRefusedWithWhatWasExpected(String text, String expected) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> count(text))
        .withMessageContainingAll("--keys must be " + expected, "'" + text + "'");
  }

  @Test
  void anyNumberReadsBackAsItWasWritten() {
    Random random = new Random(2);
    for (int i = 0; i < 1000; i++) {
      long whole = random.nextLong() >>> (1 + random.nextInt(63));
      assertThat(count(Long.toString(whole))).isEqualTo(whole);
      assertThat(count(String.format(Locale.US, "%,d", whole))).isEqualTo(whole);
      double fraction = random.nextDouble();
      assertThat(Quantities.number("x", Quantities.plain(fraction), 0, 1)).isEqualTo(fraction);
    }
  }

  @Test
  void noTextGivesAnyErrorButARefusal() {
    Random random = new Random(3);
    String alphabet = "0019.,_-+eEkM% \n";
    for (int i = 0; i < 5000; i++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(8), 0, alphabet.length())
          .forEach(at -> text.append(alphabet.charAt(at)));
      try {
        assertThat(count(text.toString())).isNotNegative();
      } catch (IllegalArgumentException e) {
        assertThat(e.getMessage()).startsWith("--keys must be ").hasLineCount(1);
      }
    }
  }

  private static long count(String text) {
    return Quantities.count("--keys", text, 0, Long.MAX_VALUE);
  }
}
