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
    "drops-a-put, -w write, is missing",
    "drops-a-put, -w overwrite, wrong or old value",
    "ignores-a-delete, -w delete, finds 1 keys where 0 must be",
    "returns-another-value, -w read, not this key's value",
    "misses-a-key, -w write-then-read -p zipfian, differ from a replay",
    "seeks-late, -w seek, must be",
    "ends-a-range-early, -w range, ended early",
    "skips-a-row, -w range --key-format ycsb, differ from a replay"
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
