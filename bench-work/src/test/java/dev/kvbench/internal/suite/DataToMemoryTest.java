package dev.kvbench.internal.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class DataToMemoryTest {
  private static final Suite SUITE = Suites.load("larger-than-memory");
  private static final OptionalLong CONTAINER = OptionalLong.of(4L << 30);
  private static final Values TWO_GIB = Values.NONE.with(Parameter.MEMORY, "2GiB");

  private static Plan plan(OptionalLong outside, Values flags) {
    Values all = DataToMemory.within(outside, SUITE, flags);
    return Planner.plan(
        SUITE, new Request(List.of("rocksdb"), List.of(), all, List.of("uniform"), 1, null, 1, 1));
  }

  private static List<Long> mebibytes(Plan plan) {
    return plan.scenarios().stream()
        .map(planned -> planned.scenario().data())
        .map(data -> (data.keys() * data.largestRow()) >> 20)
        .toList();
  }

  @Test
  void theSuiteSizesItselfFromTheFlagOrElseTheContainer() {
    assertThat(mebibytes(plan(CONTAINER, TWO_GIB))).containsExactly(6144L);
    assertThat(mebibytes(plan(CONTAINER, Values.NONE))).containsExactly(12288L);
    assertThat(plan(CONTAINER, Values.NONE).scenarios().get(0).memoryBytes()).isEqualTo(CONTAINER);
    assertThat(DataToMemory.within(CONTAINER, Suites.load("quick"), Values.NONE))
        .isEqualTo(Values.NONE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> plan(OptionalLong.empty(), Values.NONE))
        .withMessageContaining("such as --memory");
  }

  @Test
  void theRatioSweepsAndHoldsForAnyRows() {
    Values flags =
        TWO_GIB
            .with(Parameter.DATA_TO_MEMORY, List.of("0.5", "10"))
            .with(Parameter.VALUE_SIZE, "4k");
    assertThat(mebibytes(plan(CONTAINER, flags))).containsExactly(1024L, 20480L);
  }

  @Test
  void keysReplaceTheSuitesRatioButNotAFlags() {
    Values keys = TWO_GIB.with(Parameter.KEYS, "1000");
    assertThat(plan(CONTAINER, keys).scenarios().get(0).scenario().data().keys()).isEqualTo(1000);
    assertThat(plan(CONTAINER, keys).notes()).isEmpty();
    assertThat(plan(CONTAINER, keys.with(Parameter.DATA_TO_MEMORY, "2")).notes())
        .containsExactly("--keys has no effect: data-to-memory takes its place");
  }

  @Test
  void runsUnderDifferentLimitsAreNotMixed() {
    Values keys = TWO_GIB.with(Parameter.KEYS, "1000");
    assertThat(plan(CONTAINER, keys).fingerprint())
        .isNotEqualTo(plan(CONTAINER, keys.with(Parameter.MEMORY, "3GiB")).fingerprint());
  }
}
