package dev.kvbench.engine.lmdb.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Durability;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Packed;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LmdbStoreTest {
  private static final StoreOptions DEFAULTS = StoreOptions.defaults();
  private static final byte[] KEY = {1};

  @TempDir Path folder;

  @Test
  void theMapIsLargeAndTheFileOnlyAsLargeAsItsPages() throws IOException {
    try (KvStore store = KvStore.open("lmdb", folder)) {
      store.put(KEY, new byte[20 << 20]);
      long file = Files.size(folder.resolve("data.mdb"));

      assertThat(Long.parseLong(store.settings().get("map_size"))).isGreaterThanOrEqualTo(64 << 20);
      assertThat(file).isBetween(20L << 20, 21L << 20);
      assertThat(store.statistics().get("liveBytes")).isBetween(20L << 20, file);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1000, 2 << 20})
  void aFullMapRefusesTheWholeBatchAndNamesTheWayOut(int valueBytes) {
    try (KvStore store = KvStore.open("lmdb", folder, DEFAULTS.with("map_size", "1MiB"))) {
      Batch batch = new Batch().put(KEY, KEY);
      IntStream.range(0, (2 << 20) / valueBytes)
          .forEach(i -> batch.put(key(i), new byte[valueBytes]));

      assertThatThrownBy(() -> store.write(batch))
          .isInstanceOf(KvException.class)
          .hasMessageContaining("map_size");
      assertThat(store.get(KEY)).isNull();
      store.put(KEY, KEY);
      assertThat(store.get(KEY)).isEqualTo(KEY);
    }
  }

  @Test
  void closedSessionsAndCursorsGiveTheirReaderSlotsBack() {
    try (KvStore store = KvStore.open("lmdb", folder, DEFAULTS.with("max-readers", "2"))) {
      for (int round = 0; round < 10; round++) {
        try (Session session = store.session()) {
          session.get(Bytes.of(KEY), new Bytes());
          assertThat(session.cursor().next()).isFalse();
          assertThatThrownBy(session::cursor).hasMessageContaining("max_readers");
        }
      }
    }
  }

  @Test
  void anIdleSessionDoesNotKeepPagesFromBeingReused() {
    try (KvStore store = KvStore.open("lmdb", folder)) {
      store.get(KEY);
      IntStream.range(0, 2000).forEach(i -> store.put(KEY, KEY));
      assertThat(store.statistics().get("fileBytes")).isLessThan(2 << 20);
    }
  }

  @Test
  void anOptionThatWeakensDurabilityShowsInTheSettings() {
    StoreOptions options = DEFAULTS.withDurability(Durability.FSYNC).with("no_meta_sync", "true");
    try (KvStore store = KvStore.open("lmdb", folder, options)) {
      assertThat(store.settings()).containsEntry("durability", "process");
      assertThat(store.deviations().toString()).contains("can undo LMDB's last commit");
    }
  }

  @ParameterizedTest
  @EnumSource
  void onlyFsyncIsSparedTheWarningThatAPowerCutCanCorruptTheStore(Durability durability) {
    try (KvStore store = KvStore.open("lmdb", folder, DEFAULTS.withDurability(durability))) {
      assertThat(store.deviations())
          .filteredOn(each -> each.reason().contains("power cut can corrupt LMDB's whole store"))
          .hasSize(durability == Durability.FSYNC ? 0 : 1);
    }
  }

  @Test
  void aDamagedStoreIsCalledThat() throws IOException {
    KvStore.open("lmdb", folder).close();
    Files.write(folder.resolve("data.mdb"), new byte[16 << 10]);

    assertThatThrownBy(() -> KvStore.open("lmdb", folder))
        .isInstanceOf(KvException.class)
        .hasMessageContaining("is damaged, as a power cut can leave it");
  }

  @ParameterizedTest
  @ValueSource(strings = {"on", "off"})
  void anUnknownKindOfWriteRefusesItsWholeBatch(String glue) {
    byte[] packed = {Packed.PUT, 1, 0, 0, 0, 0, 0, 0, 0, 1, 3, 1, 0, 0, 0, 0, 0, 0, 0, 2};
    EngineStore store = new LmdbEngine().open(folder, DEFAULTS.with("native-glue", glue));
    EngineSession session = store.session();
    try {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> session.write(packed, packed.length, 2))
          .withMessageContaining("unknown kind of write");
      assertThat(session.get(Bytes.of(KEY), new Bytes())).isFalse();
    } finally {
      session.close();
      store.close();
    }
  }

  @Test
  void noAbilityIsLeftToTheEmulationsOfTheApi() {
    assertThat(new LmdbEngine().abilities(DEFAULTS))
        .containsOnlyKeys(Ability.values())
        .allSatisfy((ability, support) -> assertThat(support.available()).isTrue());
  }

  @Test
  void aBackupLeavesOutTheFreePages() throws IOException {
    try (KvStore store = KvStore.open("lmdb", folder.resolve("store"))) {
      store.put(KEY, new byte[4 << 20]);
      store.put(KEY, KEY);
      store.backup(folder.resolve("copy"));
    }
    assertThat(Files.size(folder.resolve("copy/data.mdb"))).isLessThan(1 << 20);
  }

  @Test
  void anUnknownOptionGetsTheNearestName() {
    assertThatThrownBy(() -> KvStore.open("lmdb", folder, DEFAULTS.with("mapsize", "1MiB")))
        .hasMessageContaining("did you mean 'map_size'?");
  }

  private static byte[] key(int number) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(number).array();
  }
}
