package dev.kvbench.internal.describe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.result.TraceDescription;
import dev.kvbench.internal.result.TraceDescription.Hottest;
import dev.kvbench.internal.result.TraceDescription.Spread;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Value;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DescriberTest {
  private final Describer describer = new Describer();
  private final Event event = new Event();

  private void add(Kind kind, String key, int size, boolean joined) {
    byte[] bytes = key.getBytes(UTF_8);
    event.kind = kind;
    event.key.wrap(bytes, 0, bytes.length);
    event.value.sized(size);
    event.joined = joined;
    describer.event(event);
  }

  @Test
  void aSmallTraceIsDescribedExactly() {
    describer.row(0, Bytes.of(new byte[3]), new Value().sized(7));
    add(Kind.PUT, "a", 10, true);
    add(Kind.DELETE, "bb", 0, false);
    add(Kind.GET, "a", 10, true);
    add(Kind.GET, "bb", Value.ABSENT, false);
    event.space = 1;
    event.thread = 1;
    add(Kind.GET, "a", Value.UNKNOWN, false);
    add(Kind.MERGE, "a", 4, false);
    event.rows = 5;
    add(Kind.WALK, "", 0, false);
    event.rows = Event.UNKNOWN_ROWS;
    event.backward = true;
    add(Kind.WALK, "", 0, false);

    TraceDescription trace = describer.description();
    assertThat(trace.mix())
        .containsExactly(
            entry("get", 1L),
            entry("multiGet", 2L),
            entry("range", 1L),
            entry("reverseRange", 1L),
            entry("put", 1L),
            entry("merge", 1L),
            entry("delete", 1L));
    assertThat(trace.valueSizes())
        .isEqualTo(new Spread(2, 7, 4, 4, 10, 10, List.of(0L, 0L, 0L, 1L, 1L)));
    assertThat(trace.batchSizes()).isEqualTo(new Spread(2, 1.5, 1, 1, 2, 2, List.of(0L, 1L, 1L)));
    assertThat(trace.scanLengths()).extracting(Spread::count, Spread::max).containsExactly(1L, 5L);
    assertThat(trace.distinctKeys()).isEqualTo(3);
    assertThat(trace.estimated()).isFalse();
    assertThat(trace.hitRate()).isEqualTo(0.5);
    assertThat(trace.skew()).containsExactly(new Hottest(0.5, 0.5), new Hottest(1, 1));
    assertThat(trace.threads()).isEqualTo(2);
    assertThat(trace.initialBytes()).isEqualTo(10);
  }

  @Test
  void anEmptyTraceHasNoFigures() {
    TraceDescription trace = describer.description();
    assertThat(trace.operations()).isZero();
    assertThat(trace.hitRate()).isNull();
    assertThat(trace.keySizes()).isNull();
    assertThat(trace.skew()).isEmpty();
    assertThat(trace.reads()).isEmpty();
  }

  @Test
  void theEstimatesOfALargeTraceAreNearTheTruth() {
    long[] uses = new long[2_000_000];
    SplittableRandom random = new SplittableRandom(1);
    for (int count = 0; count < 1_000_000; count++) {
      int key = (int) Math.pow(uses.length, random.nextDouble());
      uses[key]++;
      add(Kind.GET, Integer.toString(key), 1, false);
    }
    long[] used = Arrays.stream(uses).filter(count -> count > 0).sorted().toArray();

    TraceDescription trace = describer.description();
    assertThat(trace.estimated()).isTrue();
    assertThat(trace.distinctKeys()).isCloseTo(used.length, withinPercentage(1));
    assertThat(trace.skew()).hasSizeGreaterThan(10);
    for (Hottest point : trace.skew()) {
      int from = used.length - (int) Math.round(point.keys() * used.length);
      double truth = (double) Arrays.stream(used, from, used.length).sum() / 1e6;
      assertThat(point.operations()).isCloseTo(truth, within(0.015));
    }
  }

  @Test
  void aSteadyRateIsFlatAlsoOnAClockOfWholeSeconds() {
    for (int count = 0; count < 800; count++) {
      event.micros = (7 + count / 100) * 1_000_000L;
      add(count % 4 == 0 ? Kind.PUT : Kind.GET, "a", 1, false);
    }
    TraceDescription trace = describer.description();
    assertThat(trace.stepSeconds()).isEqualTo(1);
    assertThat(trace.reads()).hasSize(8).containsOnly(75L);
    assertThat(trace.writes()).hasSize(8).containsOnly(25L);
  }

  @Test
  void aBurstShowsWhereItWas() {
    for (long micros = 0; micros < 100_000_000; micros += micros < 50_000_000 ? 10_000 : 2_000) {
      event.micros = micros;
      add(Kind.GET, "a", 1, false);
    }
    TraceDescription trace = describer.description();
    assertThat(trace.reads()).hasSizeBetween(30, 60);
    List<Double> rates = trace.reads().stream().map(n -> n / trace.stepSeconds()).toList();
    assertThat(rates.get(0)).isCloseTo(100, withinPercentage(1));
    assertThat(rates.get(rates.size() - 1)).isCloseTo(500, withinPercentage(1));
  }
}
