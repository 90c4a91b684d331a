package dev.kvbench.internal.launch;

import static dev.kvbench.internal.machine.Ballast.PIECE_BYTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.machine.ProcessProbe;
import dev.kvbench.internal.machine.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The process and its memory are real. The machine is made up, so that they hold little. */
@Timeout(120)
class MemoryHolderTest {
  private static final long LIMIT = 1 << 30;

  private final AtomicLong available = new AtomicLong(LIMIT + 4 * PIECE_BYTES);
  private final MemoryHolder holder = new MemoryHolder(LIMIT + 6 * PIECE_BYTES, available::get);

  @AfterEach
  void release() {
    holder.close();
  }

  private ProcessHandle leaveTheLimit() {
    holder.leave(LIMIT, share -> {});
    return holder.pid().flatMap(ProcessHandle::of).orElseThrow();
  }

  private static Reading read(ProcessHandle process) {
    return new ProcessProbe(process.pid()).read();
  }

  private static double pieces(Reading now, Reading before) {
    return (double) (now.anonymousBytes() - before.anonymousBytes()) / PIECE_BYTES;
  }

  @Test
  void itFollowsWhatOthersUseAndIsFirstToBeKilled() throws IOException {
    ProcessHandle process = leaveTheLimit();
    Reading four = read(process);
    assertThat(holder.loss()).isEmpty();
    assertThat(MemoryHolder.isSwapped(four, 8)).isTrue();
    assertThat(Files.readString(Path.of("/proc/" + process.pid() + "/oom_score_adj")))
        .isEqualTo("1000\n");

    available.set(LIMIT - 3 * PIECE_BYTES);
    assertThat(leaveTheLimit()).isEqualTo(process);
    assertThat(Math.round(pieces(read(process), four))).isEqualTo(-3);

    // It never holds more than the machine has beyond the limit, whatever seems available.
    available.set(2 * LIMIT);
    leaveTheLimit();
    assertThat(Math.round(pieces(read(process), four))).isEqualTo(2);

    holder.close();
    assertThat(process.isAlive()).isFalse();
  }

  @Test
  void itLetsGoBeforeMemoryRunsOutAndCanStartAgain() {
    ProcessHandle first = leaveTheLimit();
    available.set(PIECE_BYTES);
    first.onExit().join();
    assertThat(holder.loss().orElseThrow()).contains("ran out");

    available.set(LIMIT + PIECE_BYTES);
    assertThat(leaveTheLimit()).isNotEqualTo(first);
    assertThat(holder.loss()).isEmpty();
  }

  @Test
  void withNothingToSpareThereIsNoProcess() {
    available.set(LIMIT / 2);
    holder.leave(LIMIT, share -> {});
    assertThat(holder.pid()).isEmpty();
    assertThat(holder.loss()).isEmpty();
  }
}
