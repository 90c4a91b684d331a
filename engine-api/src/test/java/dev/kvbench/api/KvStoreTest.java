package dev.kvbench.api;

import static dev.kvbench.api.Text.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KvStoreTest {
  @TempDir Path directory;

  @Test
  void closingAgainDoesNothingEvenOnceTheDirectoryIsReopened() {
    KvStore store = KvStore.open("map", directory);
    Session session = store.session();
    for (Runnable close :
        new Runnable[] {
          session.cursor()::close, store.cursor()::close, session::close, store::close
        }) {
      close.run();
      close.run();
    }
    try (KvStore reopened = KvStore.open("map", directory)) {
      store.close();
      assertThat(reopened.get(bytes("a"))).isNull();
      assertThatThrownBy(() -> KvStore.open("map", directory)).hasMessageContaining("already open");
    }
  }

  @Test
  void anInterruptBreaksNoCallAndStaysSet() {
    Thread.currentThread().interrupt();
    try (KvStore store = KvStore.open("map", directory)) {
      store.settle();
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(directory.resolve("KVBENCH")).hasContent("map");
  }

  @Test
  void anUndeclaredDurabilityIsRefusedOrOpenlyReplaced() {
    StoreOptions required = StoreOptions.defaults().withDurability(Durability.FSYNC);
    assertThatThrownBy(() -> KvStore.open("map", directory, required))
        .isInstanceOf(UnsupportedException.class)
        .hasMessage("map cannot honour durability=fsync: map does not offer fsync");
    try (KvStore store = KvStore.open("map", directory, required.prefer("durability", "fsync"))) {
      assertThat(store.deviations())
          .containsExactly(new Deviation("durability", "buffered", "map does not offer fsync"));
      assertThat(store.settings()).containsEntry("durability", "buffered");
    }
    try (KvStore store = KvStore.open("map", directory, required.with("durability", "buffered"))) {
      assertThat(store.deviations()).isEmpty();
    }
  }

  @Test
  void aLaterFailureNamesTheFirstWhicheverSessionMetIt() {
    try (KvStore store = KvStore.open("map", directory)) {
      assertThatThrownBy(() -> store.merge(bytes("a"), bytes(""))).hasMessage("no merge");
      for (int i = 0; i < 2; i++) {
        assertThatThrownBy(() -> store.put(bytes("!"), bytes("no space"))).hasMessage("no space");
      }
      assertThatThrownBy(() -> store.session().put(Bytes.of(bytes("!")), Bytes.of(bytes("closed"))))
          .isInstanceOf(KvException.class)
          .hasMessage("closed; this store's first failure was: no space");
    }
  }

  @Test
  void aDeviationAppliesOnlyWhereAllItsConditionsHold() {
    Deviation always = new Deviation("durability", null, "why");
    Deviation narrow = always.onlyWithSeveralWriters().onlyForValuesFrom(1024).onlyAfterDeletes();
    assertThat(always.appliesTo(0, 0, false)).isTrue();
    assertThat(narrow.appliesTo(2, 1024, true)).isTrue();
    assertThat(narrow.appliesTo(1, 1024, true)).isFalse();
    assertThat(narrow.appliesTo(2, 1023, true)).isFalse();
    assertThat(narrow.appliesTo(2, 1024, false)).isFalse();
  }
}
