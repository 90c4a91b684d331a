package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.internal.contract.Contract;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class LibraryOnS3 {
  private static final byte[] KEY = {1};

  private final SeaweedFs bucket = new SeaweedFs();
  @TempDir Path folder;

  /** With SlateDB's own timers each compaction would wait for seconds. */
  @TestFactory
  Stream<DynamicTest> keepsTheContract() {
    StoreOptions options =
        bucket
            .options()
            .with("manifest_poll_interval", "200ms")
            .with("compactor_options.poll_interval", "200ms")
            .with("compactor_options.commit_compacted_interval", "200ms")
            .with("compactor_options.worker.compactions_poll_interval", "200ms");
    return Contract.all("slatedb", options).stream()
        .map(check -> DynamicTest.dynamicTest(check.name(), () -> check.run(folder)));
  }

  @Test
  void theStoreIsInTheBucketAndAnyDirectoryOpensIt() throws IOException {
    byte[] inParts = new byte[11 << 20];
    new Random(1).nextBytes(inParts);
    try (KvStore store = open("first", bucket.options())) {
      store.put(KEY, inParts);
      store.flush();
      assertThat(store.statistics().get("objectSentBytes")).isBetween(22L << 20, 23L << 20);
    }
    assertThat(bucket.objects()).anyMatch(name -> name.startsWith("db/compacted/"));
    try (KvStore store = open("second", bucket.options())) {
      assertThat(store.get(KEY)).isEqualTo(inParts);
    }
    assertThatThrownBy(() -> open("first", StoreOptions.defaults()))
        .hasMessageContaining("is in " + bucket.url());
    open("local", StoreOptions.defaults()).close();
    assertThatThrownBy(() -> open("local", bucket.options()))
        .hasMessageContaining("holds a local store");
  }

  @Test
  void theDiskCacheSavesTheBytesOfRepeatedGets() {
    byte[] value = new byte[100_000];
    new Random(1).nextBytes(value);
    StoreOptions uncached = bucket.options().withBlockCacheBytes(0);
    try (KvStore store = open("store", uncached)) {
      store.put(KEY, value);
      store.flush();
    }
    assertThat(receivedByTwentyGets(uncached)).isGreaterThan(2_000_000);
    assertThat(receivedByTwentyGets(uncached.with("disk-cache", "64MiB"))).isLessThan(500_000);
  }

  @Test
  void aWriteWaitsForTheDelay() {
    try (KvStore store = open("store", bucket.options().with("delay", "100ms"))) {
      long start = System.nanoTime();
      store.put(KEY, KEY);
      assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofMillis(100));
    }
  }

  @Test
  void aMissingBucketIsNamedAndNotMade() {
    StoreOptions options = bucket.options().with("object-store", "s3://absent/x");
    for (int time = 0; time < 2; time++) {
      assertThatThrownBy(() -> open("store", options))
          .isInstanceOf(KvException.class)
          .hasMessageContainingAll("cannot use the bucket absent", "NoSuchBucket");
    }
  }

  @Test
  void aServerThatGoesAwayEndsTheStoreAndLosesNoAcknowledgedWrite() throws IOException {
    try (Relay relay = new Relay(Long.MAX_VALUE)) {
      try (KvStore store =
          open("store", bucket.options().with("endpoint", relay.endpoint().toString()))) {
        store.put(KEY, KEY);
        relay.allow(0);
        assertThatThrownBy(() -> store.put(new byte[] {2}, KEY))
            .isInstanceOf(KvException.class)
            .hasMessageContaining(relay.endpoint().toString());
      }
    }
    try (KvStore store = open("store", bucket.options())) {
      assertThat(store.get(KEY)).isEqualTo(KEY);
    }
  }

  private long receivedByTwentyGets(StoreOptions options) {
    try (KvStore store = open("store", options)) {
      for (int i = 0; i < 20; i++) {
        assertThat(store.get(KEY)).hasSize(100_000);
      }
      return store.statistics().get("objectReceivedBytes");
    }
  }

  private KvStore open(String directory, StoreOptions options) {
    return KvStore.open("slatedb", folder.resolve(directory), options);
  }
}
