package dev.kvbench.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.KvStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutsideFoldersTest {
  @TempDir Path folder;

  private StoreSpec withLogIn(Path logs) {
    return new StoreSpec("rocksdb", Map.of("wal_dir", logs.toString()), Set.of("wal_dir"));
  }

  @Test
  void aLogElsewhereIsFoundAgainCountedAndAloneDeleted() throws IOException {
    Path logs = Files.createDirectory(folder.resolve("logs"));
    Path mine = Files.writeString(logs.resolve("000001.log"), "an application's log");
    Path store = folder.resolve("scratch/store");
    try (KvStore first = withLogIn(logs).open(store)) {
      first.put(new byte[] {1}, new byte[1 << 20]);
      assertThat(StoreFiles.folders(store)).hasSize(2);
      LongAdder bytes = new LongAdder();
      StoreFiles.forEach(store, file -> bytes.add(file.startsWith(logs) ? Files.size(file) : 0));
      assertThat(bytes.sum()).isGreaterThan(1 << 20);
      assertThat(StoreFiles.allocatedBytes(store)).isGreaterThan(1 << 20);
    }
    try (KvStore again = withLogIn(logs).open(store);
        KvStore other = withLogIn(logs).open(store.resolveSibling("other"))) {
      assertThat(again.get(new byte[] {1})).hasSize(1 << 20);
      assertThat(other.get(new byte[] {1})).isNull();
    }
    StoreFiles.delete(store);
    assertThat(logs.toFile().list()).hasSize(2);
    StoreFiles.delete(store.getParent());
    assertThat(logs.toFile().list()).containsExactly("000001.log");
    assertThat(mine).hasContent("an application's log");
  }

  @Test
  void aLinkToAnythingButAScratchFolderIsNotFollowed() throws IOException {
    Path mine = Files.createDirectory(folder.resolve("kvbench-scratch-mine"));
    Files.writeString(mine.resolve("file"), "mine");
    Path store = folder.resolve("store");
    Files.createSymbolicLink(
        Files.createDirectory(OutsideFolders.links(store)).resolve("wal_dir"), mine);
    StoreFiles.delete(store);
    assertThat(folder.toFile().list()).containsExactly("kvbench-scratch-mine");
    assertThat(mine.resolve("file")).hasContent("mine");
  }

  @Test
  void aFileInPlaceOfTheFolderIsBadInput() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThatThrownBy(() -> withLogIn(file).open(folder.resolve("store")))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("wal_dir " + file + " is a file, not a folder");
  }
}
