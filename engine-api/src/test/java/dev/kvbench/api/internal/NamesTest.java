package dev.kvbench.api.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
  private static final List<String> KNOWN = List.of("seq", "random", "zipfian", "read-missing");

  @ParameterizedTest
  @CsvSource({"zipf, zipfian", "RANDMO, random", "read_mising, read-missing", "sequential, seq"})
  void theNearestNameSurvivesTyposAndAbbreviations(String typed, String expected) {
    assertThat(Names.nearest(typed, KNOWN)).contains(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "measurementtype, target",
    "table, target",
    "--foo, --out",
    "--threads, --threads",
    "x, zipfian",
    "'', seq"
  })
  void aNameThatIsNowhereNearOrTheSameIsNotSuggested(String typed, String known) {
    assertThat(Names.unknown("name", typed, List.of(known))).hasMessageNotContaining("did you");
  }

  @Test
  void caseSpacesAndUnderscoresDoNotMatter() {
    assertThat(Names.find(CommonSetting.class, " Bloom_FPR\t")).contains(CommonSetting.BLOOM_FPR);
    assertThat(Names.find(CommonSetting.class, "bloomfpr")).isEmpty();
  }

  @Test
  void anErrorIsOneShortLineWhateverWasTyped() {
    String message = Names.unknown("pattern", "a\nb".repeat(100_000), KNOWN).getMessage();
    assertThat(message).hasLineCount(1).hasSizeLessThan(250).contains("choose from seq, random");
  }
}
