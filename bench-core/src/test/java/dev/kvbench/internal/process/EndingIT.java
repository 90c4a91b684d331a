package dev.kvbench.internal.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EndingIT {
  private record Nothing() implements Job<Boolean> {
    @Override
    public Boolean run(Link link) {
      return true;
    }
  }

  @Test
  void aChildEndsInOrderAndSoWritesItsFlightRecording(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("child.jfr");
    JvmCommand command = new JvmCommand();
    command.options().add("-XX:StartFlightRecording=filename=" + file);
    try (ChildProcess child = ChildProcess.start(command)) {
      child.call(
          new Nothing(), Boolean.class, Duration.ofMinutes(2), new ChildProcess.Listener() {});
    }
    assertThat(RecordingFile.readAllEvents(file)).isNotEmpty();
  }
}
