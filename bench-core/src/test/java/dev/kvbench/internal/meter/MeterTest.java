package dev.kvbench.internal.meter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.OperationResult;
import dev.kvbench.internal.result.Transactions;
import dev.kvbench.internal.scenario.Operation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class MeterTest {
  private static Meter meter(Operation operation, long... nanos) {
    Meter meter = new Meter(operation, "key", false);
    Arrays.stream(nanos).forEach(each -> meter.record(1, each, 0));
    return meter;
  }

  @Test
  void shortAndLongCallsMakeOneDistribution() {
    Meter meter = meter(Operation.PUT, LongStream.rangeClosed(1, 10_000).toArray());
    OperationResult result = meter.result(2, 4.0, false);
    assertThat(meter.samples()).isEqualTo(10_000);
    assertThat(result.perSecond()).isEqualTo(5000);
    assertThat(result.settledPerSecond()).isEqualTo(2500);
    assertThat(result.latencyNanos().p50()).isBetween(5000L, 5005L);
    assertThat(result.latencyNanos().p99()).isBetween(9900L, 9910L);
    assertThat(result.found()).isNull();
  }

  @Test
  void aSumLeavesItsPartsAsTheyAre() {
    Meter one = meter(Operation.TRANSFER, 10, 3000);
    Meter other = meter(Operation.TRANSFER, 20);
    one.addRetries(3);
    one.addRetries(0);
    other.addRetries(1);
    assertThat(Meter.sum(List.of(one, other)).result(1, null, false).transactions())
        .isEqualTo(new Transactions(3, 2, 4));
    assertThat(one.samples()).isEqualTo(2);
  }

  @Test
  void aTimeOutOfRangeIsKeptAtItsEdge() {
    Meter meter = meter(Operation.GET, -5, Long.MAX_VALUE);
    assertThat(meter.samples()).isEqualTo(2);
    assertThat(meter.result(1, null, false).latencyNanos().max())
        .isBetween(86_400_000_000_000L, 86_500_000_000_000L);
  }
}
