package dev.kvbench.engine.mvstore.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.KvStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MvRecoveryTest {
  private static final byte[] KEY = {1};

  @TempDir Path folder;

  @Test
  void aCommitThatWentIntoAGapSurvivesAKill() throws IOException {
    Path live = folder.resolve("live");
    try (KvStore store = KvStore.open("mvstore", live)) {
      store.put(KEY, new byte[] {0});
      store.compact();
    }
    try (KvStore store = KvStore.open("mvstore", live)) {
      for (byte commit = 1; commit <= 30; commit++) {
        store.put(KEY, new byte[] {commit});
        try (KvStore killed = KvStore.open("mvstore", copy(live, "killed-" + commit))) {
          assertThat(killed.get(KEY)).containsExactly(commit);
        }
      }
    }
  }

  /** Returns what a kill would leave of an open store. */
  private Path copy(Path store, String name) throws IOException {
    Path copy = Files.createDirectory(folder.resolve(name));
    try (Stream<Path> files = Files.list(store)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
    return copy;
  }
}
