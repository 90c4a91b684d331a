package dev.kvbench.api;

import static dev.kvbench.api.Text.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BackupTest {
  @TempDir Path directory;
  @TempDir Path backup;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEmulatedOneHoldsOneMomentOfABusyStore(boolean liveCursors) {
    StoreOptions options = liveCursors ? MapEngine.LIVE_CURSORS : StoreOptions.defaults();
    AtomicBoolean done = new AtomicBoolean();
    AtomicInteger written = new AtomicInteger();
    try (KvStore store = KvStore.open("map", directory, options)) {
      IntStream.range(0, 5000).forEach(i -> store.put(bytes("m" + i), bytes("")));
      CompletableFuture<Void> writer =
          CompletableFuture.runAsync(
              () -> {
                while (!done.get()) {
                  byte[] value = bytes("v" + written.get());
                  store.write(new Batch().put(bytes("a"), value).put(bytes("z"), value));
                  written.incrementAndGet();
                }
              });
      while (written.get() == 0) {
        Thread.yield();
      }
      store.backup(backup);
      done.set(true);
      writer.join();
    }
    try (KvStore copy = KvStore.open("map", backup)) {
      assertThat(copy.get(bytes("a"))).isEqualTo(copy.get(bytes("z")));
      assertThat(copy.scan(new byte[0], 9999, (key, value) -> {})).isEqualTo(5002);
    }
  }

  @Test
  void aFailedOneLeavesTheFolderEmptyForAnotherTry() {
    try (KvStore store = KvStore.open("able", directory)) {
      store.put(bytes("full"), bytes(""));
      assertThatThrownBy(() -> store.backup(backup)).hasMessage("no space");
      assertThat(backup).isEmptyDirectory();
      store.delete(bytes("full"));
      store.backup(backup);
      assertThat(backup.toFile().list()).containsExactlyInAnyOrder("KVBENCH", "tables");
      assertThatThrownBy(() -> KvStore.open("map", backup)).hasMessageContaining("able store");
      assertThatThrownBy(() -> store.put(bytes("!"), bytes("its own"))).hasMessage("its own");
    }
  }

  @Test
  void anInterruptWhileTheEngineCopiesCancelsNothing() {
    try (KvStore store = KvStore.open("able", directory)) {
      store.put(bytes("wake"), bytes(""));
      store.backup(backup);
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(backup.resolve("KVBENCH")).hasContent("able");
  }

  @Test
  void oneThatWasCutOffDoesNotOpen() {
    try (KvStore store = KvStore.open("able", directory)) {
      store.put(bytes("crash"), bytes(""));
      assertThatThrownBy(() -> store.backup(backup)).hasMessage("cut off");
    }
    assertThatThrownBy(() -> KvStore.open("able", backup))
        .hasMessageContaining("backup that was cut off");
  }

  @Test
  void anUnsuitableFolderIsNamedAndLeftAsItWas() throws IOException {
    Path link = Files.createSymbolicLink(backup.resolve("link"), directory);
    Path file = Files.writeString(backup.resolve("file"), "mine");
    try (KvStore store = KvStore.open("map", directory)) {
      for (Path own : List.of(directory, directory.resolve("a/b"), link, link.resolve("a"))) {
        assertThatThrownBy(() -> store.backup(own)).hasMessageContaining("store's own directory");
      }
      assertThatThrownBy(() -> store.backup(backup)).hasMessageContaining("not empty");
      assertThatThrownBy(() -> store.backup(file)).hasMessageContaining("is a file");
      assertThatThrownBy(() -> store.backup(file.resolve("below"))).isInstanceOf(KvException.class);
      assertThat(directory.toFile().list()).containsExactly("KVBENCH");
      assertThat(backup.toFile().list()).containsExactlyInAnyOrder("link", "file");
      assertThat(file).hasContent("mine");
    }
  }
}
