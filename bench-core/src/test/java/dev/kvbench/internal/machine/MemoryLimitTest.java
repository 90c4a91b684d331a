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
    assertThat(MemoryLimit.of(folder.resolve("self"))).isEqualTo(4000);
  }

  @Test
  void aContainerSeesItsOwnPartOfVersionOne() throws IOException {
    mount("/docker/abc", "cgroup cgroup rw,memory");
    write("self/cgroup", "5:cpu,cpuacct:/docker/abc/other\n4:memory:/docker/abc/inner\n0::/");
    write("groups/memory.limit_in_bytes", "3000");
    write("groups/other/memory.limit_in_bytes", "1000");
    write("groups/inner/memory.limit_in_bytes", "9223372036854771712");
    assertThat(MemoryLimit.of(folder.resolve("self"))).isEqualTo(3000);
  }

  @Test
  void withoutGroupsThereIsNoLimit() {
    assertThat(MemoryLimit.of(folder)).isEqualTo(Long.MAX_VALUE);
  }
}
