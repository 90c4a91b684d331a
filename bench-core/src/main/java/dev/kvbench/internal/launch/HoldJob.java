package dev.kvbench.internal.launch;

import dev.kvbench.internal.machine.Ballast;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Has its process hold so many pieces of {@link Ballast}, and says whether they are locked. */
record HoldJob(int pieces) implements Job<Boolean> {
  private static final String FIRST_TO_BE_KILLED = "1000";

  @Override
  public Boolean run(Link link) throws IOException {
    Files.writeString(
        Path.of("/proc/self/oom_score_adj"), FIRST_TO_BE_KILLED, StandardOpenOption.WRITE);
    return Ballast.resize(pieces);
  }
}
