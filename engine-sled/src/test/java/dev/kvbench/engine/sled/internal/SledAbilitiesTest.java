package dev.kvbench.engine.sled.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Batch;
import dev.kvbench.api.Compression;
import dev.kvbench.api.Direction;
import dev.kvbench.api.Durability;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.TransactionCounts;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SledAbilitiesTest {
  private static final StoreOptions PLAIN =
      StoreOptions.defaults().withCompression(Compression.NONE);
  private static final byte[] A = {1};
  private static final byte[] B = {2};

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "MULTI_GET, EMULATED",
    "BOUNDED_CURSOR, NATIVE",
    "REVERSE_CURSOR, NATIVE",
    "DELETE_RANGE, EMULATED",
    "SNAPSHOT, UNSUPPORTED",
    "TRANSACTION, EMULATED",
    "BACKUP, EMULATED"
  })
  void theContractTriesEachAbilityAtItsLevel(Ability ability, Support.Level level) {
    assertThat(Engines.support("sled", PLAIN, ability).level()).isEqualTo(level);
  }

  @Test
  void aBodyNeverSeesHalfOfABatch() {
    try (KvStore store = KvStore.open("sled", folder, PLAIN);
        Session session = store.session()) {
      List<Boolean> agreed = new ArrayList<>();
      session.transact(
          tx -> {
            boolean hasA = tx.get(A) != null;
            elsewhere(() -> store.write(new Batch().put(A, A).put(B, B)));
            agreed.add(hasA == (tx.get(B) != null));
          });
      assertThat(agreed).containsExactly(true);
      assertThat(session.transactionCounts()).isEqualTo(new TransactionCounts(1, 1, 1));
    }
  }

  @Test
  void aWriteOfAnotherKeyIsNoConflict() {
    try (KvStore store = KvStore.open("sled", folder, PLAIN);
        Session session = store.session()) {
      session.transact(
          tx -> {
            tx.get(A);
            elsewhere(() -> store.put(B, B));
            tx.put(A, tx.get(B));
          });
      assertThat(store.get(A)).isEqualTo(B);
      assertThat(session.transactionCounts()).isEqualTo(new TransactionCounts(1, 0, 0));
    }
  }

  /** A fault of sled 0.34.7, which docs/findings.md describes. */
  @Test
  void aBackwardScanThatSledCannotFinishEndsInOneLineAndTheStoreGoesOn() {
    try (KvStore store = KvStore.open("sled", folder, PLAIN.withDurability(Durability.BUFFERED))) {
      for (int row = 0; row < 3000; row++) {
        store.put(ByteBuffer.allocate(9).put((byte) (row / 30)).putLong(row - 4096).array(), A);
      }
      try (RangeCursor cursor = store.cursor(KeyRange.all(), Direction.BACKWARD)) {
        assertThatThrownBy(() -> cursor.next(5000, new Rows()))
            .hasMessageContainingAll("the engine panicked", "next_back")
            .hasMessageNotContaining("\n");
      }
      try (RangeCursor cursor = store.cursor(KeyRange.all(), Direction.FORWARD)) {
        assertThat(cursor.next(5000, new Rows())).isEqualTo(3000);
      }
    }
  }

  private static void elsewhere(Runnable write) {
    CompletableFuture.runAsync(write).join();
  }
}
