package dev.kvbench.internal.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryLimitTest {
  @TempDir Path folder;

  private void write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text + "\n");
  }

  private void mount(String top, String kind) throws IOException {
    write(
        "self/mountinfo",
        "1 0 8:1 / / rw - ext4 /dev/sda1 rw\n2 1 0:9 %s %s rw shared:4 - %s"
            .formatted(top, folder.resolve("groups"), kind));
  }

  @Test
  void aJobsLimitHoldsForItsTasks() throws IOException {
    mount("/", "cgroup2 cgroup2 rw");
    write("self/cgroup", "0::/slurm/job_7/step_0/task_0");
    write("groups/slurm/memory.max", "9000");
    write("groups/slurm/job_7/memory.max", "4000");
    write("groups/slurm/job_8/memory.max", "1000");
    write("groups/slurm/job_7/step_0/task_0/memory.max", "max");
    assertThat(MemoryLimit.of(folder.resolve("self")).bytes()).isEqualTo(4000);
  }

  @Test
  void aContainerSeesItsOwnPartOfVersionOne() throws IOException {
    mount("/docker/abc", "cgroup cgroup rw,memory");
    write("self/cgroup", "5:cpu,cpuacct:/docker/abc/other\n4:memory:/docker/abc/inner\n0::/");
    write("groups/memory.limit_in_bytes", "3000");
    write("groups/other/memory.limit_in_bytes", "1000");
    write("groups/inner/memory.limit_in_bytes", "9223372036854771712");
    assertThat(MemoryLimit.of(folder.resolve("self")).bytes()).isEqualTo(3000);
    write("groups/memory.usage_in_bytes", "2500");
    write("groups/memory.stat", "active_file 1\ntotal_active_file 700\ntotal_inactive_file 800");
    assertThat(MemoryLimit.of(folder.resolve("self")).availableBytes()).isEqualTo(2000);
  }

  @Test
  void withoutGroupsThereIsNoLimit() throws IOException {
    write("meminfo", "MemTotal:  16000 kB\nMemAvailable:  9000 kB\nSwapTotal: 0 kB");
    write("zoneinfo", "  cpu: 0\n      count:  2\n      high:  90\n  cpu: 1\n      count:  3");
    Memory memory = new Memory(folder);
    assertThat(memory.outsideLimit()).isEmpty();
    assertThat(memory.bytes()).isEqualTo(16000 << 10);
    assertThat(memory.availableBytes()).isEqualTo((9000 << 10) + 5 * Host.pageBytes());
    assertThat(memory.swaps()).isFalse();
  }

  @Test
  void underALimitAGroupsPageCacheIsAvailableAndItsOtherMemoryIsNot() throws IOException {
    mount("/", "cgroup2 cgroup2 rw");
    write("meminfo", "MemTotal:  16000 kB\nMemAvailable:  9000 kB");
    write("self/cgroup", "0::/run.scope");
    write("groups/run.scope/memory.max", "8000");
    write("groups/run.scope/memory.high", "6000");
    write("groups/run.scope/memory.current", "5000");
    write("groups/run.scope/memory.stat", "anon 900\nactive_file 1000\ninactive_file 3000");
    Memory memory = new Memory(folder);
    assertThat(memory.outsideLimit()).hasValue(6000);
    assertThat(memory.bytes()).isEqualTo(6000);
    assertThat(memory.availableBytes()).isEqualTo(5000);
  }
}
