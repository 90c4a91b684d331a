package dev.kvbench.internal.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.kvbench.internal.result.Profile;
import dev.kvbench.internal.result.Stacks;
import dev.kvbench.internal.result.TimeUse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PhaseSamplesTest {
  private static final List<String> SEARCH = List.of(Stacks.CALLERS, "put", "search");
  private static final List<String> SYNC = List.of(Stacks.CALLERS, "put", "fsync");
  private static final List<String> FLUSH = List.of(Stacks.ENGINE, "flush");

  /** A million operations, each with 1 µs on the CPU, 2 µs blocked and 0.5 µs in the background. */
  private static Profile.Phase profile(long searchByClock) {
    PhaseSamples samples = new PhaseSamples("write");
    samples.add(
        new Recording(
            Map.of(SEARCH, 200L, SYNC, 50L, FLUSH, 10L),
            Map.of(SEARCH, searchByClock, SYNC, 3000 - searchByClock)),
        new TimeUse(0, 0, 1000, 500, 0, 2000, 0, null, 0, null, null, 0, 0),
        1_000_000);
    return samples.profile();
  }

  @Test
  void samplesDivideUpTheMeasuredTimeOfTheirKindOfThread() {
    assertThat(profile(850).cpu().unpack())
        .containsOnly(entry(SEARCH, 800_000L), entry(SYNC, 200_000L), entry(FLUSH, 500_000L));
  }

  @Test
  void offTheCpuIsWhatTheClockShowsBeyondTheCpuTimeAndBeyondChance() {
    assertThat(profile(850).offCpu().unpack()).containsOnly(entry(SYNC, 1_950_000L));
  }

  @Test
  void noMoreIsOffTheCpuThanWasMeasured() {
    assertThat(profile(100).offCpu().unpack()).containsOnly(entry(SYNC, 2_000_000L));
  }
}
