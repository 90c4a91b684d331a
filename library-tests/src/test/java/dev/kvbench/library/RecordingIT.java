package dev.kvbench.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.TraceListener;
import dev.kvbench.internal.trace.TraceReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** An application that has nothing but an engine's module is recorded by a system property. */
@Timeout(120)
class RecordingIT implements TraceListener {
  private final List<Integer> keys = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  @TempDir Path folder;

  /** Puts rising keys until it is killed, or a few in a shutdown hook. It closes nothing. */
  static final class Application {
    public static void main(String[] arguments) throws InterruptedException {
      KvStore store = KvStore.open("lmdb", Path.of("data"));
      int[] next = {0};
      Runnable putNext =
          () -> store.put(ByteBuffer.allocate(4).putInt(next[0]++).array(), new byte[10]);
      putNext.run();
      while (arguments[0].equals("forever")) {
        putNext.run();
        Thread.sleep(1);
      }
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(() -> IntStream.range(0, 999).forEach(unused -> putNext.run())));
    }
  }

  @Test
  void whatItDoesWhileItExitsIsKept() throws Exception {
    assertThat(start("hook").output().lines().filter(line -> line.contains("kvbench:")))
        .containsExactly(
            "kvbench: recording to app.trace, which holds your keys and values and which only you can read");
    read();
    assertThat(keys).isEqualTo(IntStream.range(0, 1000).boxed().toList());
    assertThat(notes).isEmpty();
  }

  @Test
  void itsTraceOpensAfterItIsKilled() throws Exception {
    Process process = start("forever").process();
    try {
      while (process.isAlive() && folder.resolve("app.trace").toFile().length() < 1000) {
        Thread.sleep(20);
      }
    } finally {
      process.destroyForcibly().waitFor();
    }
    read();
    assertThat(keys).isNotEmpty().isEqualTo(IntStream.range(0, keys.size()).boxed().toList());
    assertThat(notes).singleElement().asString().contains("killed");
  }

  private Child start(String how) throws IOException {
    return Child.start(
        folder, List.of(), List.of("-Dkvbench.record=app.trace"), Application.class, how);
  }

  private void read() throws IOException {
    try (InputStream in = Files.newInputStream(folder.resolve("app.trace"))) {
      TraceReader.read(in, this);
    }
  }

  @Override
  public void event(Event event) {
    keys.add(ByteBuffer.wrap(event.key.toArray()).getInt());
  }

  @Override
  public void note(String sentence) {
    notes.add(sentence);
  }
}
