package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(QuickChildren.class)
class WrongAnswersIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "drops-a-put, -w write, a scan returned nothing for",
    "ignores-a-delete, -w delete, right would be nothing",
    "returns-another-value, -w read, not this key's value",
    "misses-a-key, -w write-then-read -p zipfian, returned nothing; right would be the value",
    "seeks-late, -w seek, which it skipped",
    "ends-a-range-early, -w range, returned no more rows after",
    "skips-a-row, -w range --key-format ycsb, a range of 100 rows from"
  })
  void aWrongEngineGetsNoSpeed(String fault, String workload, String cause) throws IOException {
    Ran ran =
        Ran.trials(folder, "-e faulty -t 1 -o 3000 --set faulty.fault=" + fault + " " + workload);
    Trial trial = ran.results().trials().get(0);
    assertThat(trial.status()).isEqualTo(Status.WRONG);
    assertThat(trial.message()).contains(cause);
    assertThat(trial.operations()).isEmpty();
    assertThat(trial.seconds()).isNull();
    assertThat(ran.out()).contains("wrong");
    assertThat(ran.exitCode()).isEqualTo(1);
  }
}
