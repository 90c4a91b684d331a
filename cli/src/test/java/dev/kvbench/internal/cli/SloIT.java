package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Search;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(QuickChildren.class)
class SloIT {
  /** A get of that engine takes 20 ms, so one thread sustains 50 a second. */
  @Test
  void findsTheRateThatAKnownServiceTimeAllows(@TempDir Path folder) throws IOException {
    Ran ran =
        Ran.trials(
            folder,
            "-e faulty --set faulty.fault=gets-slowly -w read --keys 100 -t 1 --duration 500ms --slo p50=300ms");
    List<Trial> trials = ran.cleanTrials();
    assertThat(Search.in(trials)).singleElement().matches(Search::isFinished);
    // A busy machine can only lower it.
    assertThat(Search.rate(Search.outcomes(trials).get(0))).isBetween(1.0, 52.0);
    assertThat(trials).anyMatch(trial -> Search.rate(trial) > 0 && Search.misses(trial));
    assertThat(ran.out()).containsIgnoringWhitespaces("Its highest rate with p50 within 300 ms is");
  }
}
