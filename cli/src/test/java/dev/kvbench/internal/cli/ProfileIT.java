package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(QuickChildren.class)
class ProfileIT {
  @TempDir Path folder;

  @Test
  void extraTrialsShowTheNativeFramesOfCallsWaitsAndFlushes() throws IOException {
    Ran ran = Ran.trials(folder, "-w write -t 1 --duration 2s --value-size 800 --profile");
    assertThat(ran.cleanTrials()).hasSize(2);
    assertThat(ran.out()).contains("TOP FUNCTIONS");
    assertThat(folder.resolve("out/profiles/write-random-tidesdb-on-cpu.collapsed"))
        .content()
        .containsPattern("\\[calling threads].*;tidesdb_txn_commit;")
        .containsPattern("\\[background].*;flush_build");
    assertThat(folder.resolve("out/profiles/write-random-tidesdb-off-cpu.collapsed"))
        .content()
        .contains("block_manager_block_write_durable");
    assertThat(folder.resolve("out/profiles/write-random-rocksdb-on-cpu.collapsed"))
        .content()
        .containsPattern("\\[calling threads].*RocksSession.put.*;rocksdb::DBImpl::WriteImpl")
        .containsPattern("\\[background].*;rocksdb::FlushJob::Run");
  }
}
