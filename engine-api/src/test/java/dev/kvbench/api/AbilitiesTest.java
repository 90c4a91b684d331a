package dev.kvbench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AbilitiesTest {
  @TempDir Path directory;

  @Test
  void anEngineWithTheRequiredMethodsGetsEmulationsThatNameIt() {
    for (Ability ability : EnumSet.complementOf(EnumSet.of(Ability.REVERSE_CURSOR))) {
      Support support = Engines.support("map", StoreOptions.defaults(), ability);
      assertThat(support.level()).as(ability.name()).isEqualTo(Support.Level.EMULATED);
      assertThat(support.note()).startsWith("map has no ");
    }
  }

  @Test
  void whatCannotBeEmulatedIsRefusedAndLeavesTheStoreUsable() {
    try (KvStore store = KvStore.open("map", directory, MapEngine.LIVE_CURSORS)) {
      assertThat(store.support(Ability.SNAPSHOT).available()).isFalse();
      assertThatThrownBy(store::snapshot)
          .isInstanceOf(UnsupportedException.class)
          .hasMessage("map has no snapshots");
      RangeCursor cursor = store.cursor(KeyRange.all(), Direction.FORWARD);
      assertThatThrownBy(() -> cursor.over(KeyRange.all(), Direction.BACKWARD))
          .isInstanceOf(UnsupportedException.class)
          .hasMessage("map cannot read backwards");
      assertThat(cursor.next()).isFalse();
    }
  }

  @Test
  void anEnginesOwnWordStands() {
    try (KvStore store = KvStore.open("able", directory)) {
      assertThat(store.support(Ability.BOUNDED_CURSOR)).isEqualTo(Support.NATIVE);
      assertThat(store.support(Ability.BACKUP)).isEqualTo(Support.emulated("able copies"));
      assertThatThrownBy(() -> store.deleteRange(KeyRange.all()))
          .isInstanceOf(UnsupportedException.class)
          .hasMessage("able keeps its ranges");
    }
  }
}
