package dev.kvbench.internal.machine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvSource;

class DiskWritesTest {
  private static final long MB = 1_000_000;

  /** All in megabytes, but for the calls. */
  private static DiskWrites weigh(
      long dirtied,
      long dropped,
      long passed,
      long calls,
      long machine,
      long device,
      boolean synced) {
    return DiskWrites.of(
        new WriteCounters(
            dirtied * MB, dropped * MB, passed * MB, calls, machine * MB, device * MB),
        synced,
        4096);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      textBlock =
          """
          # writer,                    dirtied, dropped, passed, calls, machine, device, figure, method, doubt
          appends,                         100,  0, 100,   100,  100,  101, 100, process,
          appends beside others,           100,  0, 100,   100,  900,  901, 100, process,
          appends with no device,          100,  0, 100,   100,  100,    0, 100, process,
          small synced appends,             41,  0,   1, 10000,  900,  990,  41, process,
          a log deleted before its write,  100, 60, 100,   100,   40,   41, 100, process,
          a deleted log that is open,      100,  0, 100,   100,   40,   40, 100, process,
          direct writes,                   100,  0, 100,   100,    0,  100, 100, process,
          in place in large folios,        131,  0,   2,   500,  131,    3,   3, device,
          in place beside others,          131,  0,   2,   500,  181,   53,  53, device,  other processes
          in place beside many others,     131,  0,   2,   500,  631,  503, 131, process, other processes
          in place with no device,         131,  0,   2,   500,  131,    0, 131, process, no device
          the same pages many times,        10,  0, 500, 99999,   10,   10,  10, process,
          as many bytes by chance,         100,  0, 100,   100,  100,   10,  10, device,
          mapped,                           50,  0,   0,     0,   50,   51,  50, process,
          mapped beside others,             50,  0,   0,     0,  150,  100,  50, process, other processes
          nothing beside others,             0,  0,   0,    50,  150,  150,   0, process,
          """)
  void theFigureIsTheLowerCountAndDoubtedUnlessConfirmed(ArgumentsAccessor row) {
    DiskWrites writes =
        weigh(
            row.getLong(1),
            row.getLong(2),
            row.getLong(3),
            row.getLong(4),
            row.getLong(5),
            row.getLong(6),
            true);
    assertThat(writes.bytes()).isEqualTo(row.getLong(7) * MB);
    assertThat(writes.method()).isEqualTo(row.getString(8));
    if (row.get(9) == null) {
      assertThat(writes.doubt()).isNull();
    } else {
      assertThat(writes.doubt()).contains(row.getString(9));
    }
  }

  @Test
  void theDeviceSaysNothingOfWritesThatWereNotSynced() {
    DiskWrites writes = weigh(131, 0, 2, 500, 131, 1, false);
    assertThat(writes.bytes()).isEqualTo(131 * MB);
    assertThat(writes.doubt()).contains("did not wait");
  }

  @Test
  void aSumIsDoubtedOnlyIfMuchOfItIs() {
    DiskWrites doubted = weigh(10, 0, 0, 0, 10, 0, true);
    assertThat(weigh(1000, 0, 1000, 1, 1000, 1000, true).plus(doubted).doubt()).isNull();
    assertThat(weigh(10, 0, 10, 1, 10, 10, true).plus(doubted).doubt()).contains("no device");
  }
}
