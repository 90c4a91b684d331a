package dev.kvbench.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Rows;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.source.Answers;
import dev.kvbench.internal.source.Source;
import dev.kvbench.internal.synthetic.SyntheticOrigin;
import dev.kvbench.internal.synthetic.SyntheticWork;
import dev.kvbench.internal.trial.Loader;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The quick check of a whole page must let nothing pass that the check of each row would catch. */
class PageCheckTest {
  private static final int ROWS = 30;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"range, FORWARD", "reverse-range, BACKWARD"})
  void onlyTheRightPagePassesAndOnlyWhereItIsDue(String mix, Direction direction) {
    Scenario scenario = Played.scenario(mix, "keys=2000 threads=1 range-size=" + 2 * ROWS);
    try (KvStore store = KvStore.open("map", folder);
        Source source = SyntheticWork.phases(scenario, 1, store.info()).source(1, 0);
        Cursor cursor = store.cursor(KeyRange.all(), direction)) {
      Loader.load(store, new SyntheticOrigin(scenario, 1), progress -> {});
      Answers check = source.answers();
      Rows rows = new Rows();
      source.next();
      assertThat(cursor.seek(source.key(), ROWS, rows)).isEqualTo(ROWS);
      rows.next();

      byte[] bytes = rows.key().array();
      for (int at = 0; at < ROWS * (Packed.ROW_HEADER + scenario.data().largestRow()); at++) {
        bytes[at] ^= 1;
        check.beginRows(0);
        assertThat(check.page(rows)).as("byte %d", at).isFalse();
        bytes[at] ^= 1;
      }
      byte[] right = bytes.clone();
      assertThat(check.page(rows)).isTrue();
      System.arraycopy(right, 0, bytes, 0, right.length);
      assertThat(check.page(rows)).as("the same page twice").isFalse();
      assertThat(bytes).as("a page that is refused").isEqualTo(right);
      source.next();
      check.beginRows(0);
      assertThat(check.page(rows)).as("for another key").isFalse();
    }
  }
}
