package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleChoiceTest {
  private static final String GET = "a get returns the newest put, or nothing";
  private static final String SEEK = "a seek finds a key or nothing";
  private static final String MERGE = "a merge appends";
  private static final List<String> RULES = List.of(GET, SEEK, MERGE);

  @Test
  void wordsChooseRulesInTheContractsOrder() {
    assertThat(RuleChoice.of(List.of(), RULES)).isEqualTo(RULES);
    assertThat(RuleChoice.of(List.of("Merge, seek", "appends"), RULES))
        .containsExactly(SEEK, MERGE);
  }

  @Test
  void aPastedNameChoosesItsRuleAloneDespiteItsComma() {
    assertThat(RuleChoice.of(List.of(GET), RULES)).containsExactly(GET);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "seek,marge|did you mean 'merge'?",
        "seek,|no rule has ''",
        "zzz|such as seek,merge"
      })
  void aTextThatChoosesNothingIsRefused(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RuleChoice.of(List.of(text), RULES))
        .withMessageContaining(message);
  }
}
