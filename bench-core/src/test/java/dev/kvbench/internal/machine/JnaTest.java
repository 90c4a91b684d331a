package dev.kvbench.internal.machine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JnaTest {
  public static void main(String[] arguments) {
    System.out.print(Host.os().getProcessId());
  }

  @Test
  void aUserWithNoHomeLeavesNoFolderBehind(@TempDir Path folder) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    ProcessBuilder builder =
        new ProcessBuilder(java, "-Duser.home=?", "-cp", classPath, getClass().getName());
    builder.environment().remove("XDG_CACHE_HOME");
    Process child = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    assertThat(child.getInputStream()).asString(UTF_8).endsWith(Long.toString(child.pid()));
    assertThat(child.waitFor()).isZero();
    assertThat(folder).isEmptyDirectory();
  }
}
