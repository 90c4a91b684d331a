package dev.kvbench.internal.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Sample;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeriesTest {
  private static Series of(long samples) {
    Series series = new Series();
    LongStream.range(0, samples)
        .forEach(i -> series.add(new Sample((double) i / 10, i, 1L, 0.0, 0L, 100 * i)));
    return series;
  }

  @ParameterizedTest
  @CsvSource({"1", "2", "239", "240", "241", "242", "479", "480", "481", "36000"})
  void samplesAreThinnedEvenlyAndKeepBothEnds(int offered) {
    List<Long> kept = of(offered).samples().stream().map(Sample::operations).toList();
    assertThat(kept).startsWith(0L).endsWith(offered - 1L).isSorted().doesNotHaveDuplicates();
    assertThat(kept.size()).isBetween(Math.min(offered, 120), 240);
    for (int i = 0; i < kept.size() - 1; i++) {
      assertThat(kept.get(i)).isEqualTo(i * kept.get(1));
    }
  }

  @Test
  void writesAreScaledToThePhasesFigure() {
    Series series = of(1000);
    series.endWritesAt(999);
    assertThat(series.samples()).allMatch(each -> each.diskWriteBytes() == each.operations());
  }
}
