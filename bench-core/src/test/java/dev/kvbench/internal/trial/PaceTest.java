package dev.kvbench.internal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaceTest {
  private static final long PLANNED = 1_000_000;

  private final List<String> notices = new ArrayList<>();
  private final Pace pace = new Pace("phase fill", Duration.ofMinutes(2), notices::add);
  private long seconds;
  private long done;

  private void run(int time, long perSecond) {
    for (int i = 0; i < time; i++) {
      done += perSecond;
      pace.progress(Duration.ofSeconds(++seconds).toNanos(), done, (double) done / PLANNED);
    }
  }

  @Test
  void aShortStepSaysNothing() {
    run(29, 1);
    assertThat(notices).isEmpty();
  }

  @Test
  void aStepThatIsSlowFromItsStartSaysWhatIsLeftEverMoreRarely() {
    run(3600, 10);
    assertThat(notices)
        .hasSize(7)
        .startsWith(
            "phase fill is at 0% after 30 s, doing 10.0 operations/s; the rest would take 28 h");
    assertThat(pace.warning()).isEmpty();
  }

  @Test
  void aCollapseIsSaidAtOnceAndKeptAsAWarning() {
    run(60, 10_000);
    run(30, 2);
    assertThat(notices)
        .hasSize(3)
        .last()
        .asString()
        .startsWith("phase fill crawls at 60% after 90 s");
    assertThat(pace.warning()).hasValueSatisfying(text -> assertThat(text).contains("crawled"));
  }

  @Test
  void settlingIsNoCollapse() {
    run(10, PLANNED / 10);
    run(60, 0);
    assertThat(notices).endsWith("phase fill is settling after 60 s");
    assertThat(pace.warning()).isEmpty();
  }
}
