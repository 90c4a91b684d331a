package dev.kvbench.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.Share;
import dev.kvbench.internal.generate.ValuePool;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.trial.Loader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The quick check of a whole page must let nothing pass that the check of each row would catch. */
class PageCheckTest {
  private static final long SEED = 1;
  private static final int FIRST = 985;
  private static final int ROWS = 30;

  private final Scenario scenario = ScenarioBuilder.of("workload=range keys=2000 threads=1");
  private final AnswerCheck check =
      new AnswerCheck(
          new StageRules(scenario, 1),
          new Share(scenario, SEED, 1, 0),
          new ValuePool(scenario.data(), SEED));

  @TempDir Path folder;

  @Test
  void aRightPagePassesOnlyWhereItIsDue() {
    Rows rows = page();
    assertThat(passes(rows, FIRST)).isTrue();
    assertThat(check.page(rows)).as("the same page twice").isFalse();
    assertThat(passes(rows, FIRST - 1)).isFalse();
    assertThat(passes(rows, FIRST + 1)).isFalse();
  }

  @Test
  void noPageWithOneWrongBytePasses() {
    Rows rows = page();
    byte[] bytes = rows.key().array();
    long length = ROWS * (Packed.ROW_HEADER + scenario.data().largestRow());
    for (int at = 0; at < length; at++) {
      bytes[at] ^= 1;
      assertThat(passes(rows, FIRST)).as("byte %d", at).isFalse();
      bytes[at] ^= 1;
    }
  }

  private boolean passes(Rows rows, long firstIndex) {
    check.beginRows(firstIndex, firstIndex);
    return check.page(rows);
  }

  private Rows page() {
    Rows rows = new Rows();
    try (KvStore store = KvStore.open("rocksdb", folder)) {
      Loader.load(store, scenario, SEED, progress -> {});
      try (Cursor cursor = store.cursor()) {
        assertThat(cursor.seek(Keys.of(scenario.data()).key(FIRST), ROWS, rows)).isEqualTo(ROWS);
      }
    }
    rows.next();
    return rows;
  }
}
