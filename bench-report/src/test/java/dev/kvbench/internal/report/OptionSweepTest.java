package dev.kvbench.internal.report;

import static dev.kvbench.internal.report.TrialBuilder.repeats;
import static dev.kvbench.internal.report.TrialBuilder.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class OptionSweepTest {
  @Test
  void eachValueIsComparedWithTheFirstAndTheOneBeforeWhoeverTheBaselineIs() {
    String text =
        Reports.terminal(
            run(
                List.of(
                    repeats("s", "a/size=1", 100, 101, 99),
                    repeats("s", "a/size=2", 200, 200, 200),
                    repeats("s", "a/size=4", 150, 149, 151),
                    repeats("s", "b", 900, 900, 900))));
    assertThat(text).containsPattern("a/size=4 .* 1.50x \\[.*] faster +0.75x \\[.*] slower\n");
  }
}
