package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.KvStore;
import dev.kvbench.internal.result.ObjectStoreUse;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.store.Scratch;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchmarkOnS3 {
  private final SeaweedFs bucket = new SeaweedFs();
  @TempDir Path folder;

  @Test
  void aRunReportsTheBucketsFiguresAndDeletesOnlyItsOwnObjects() throws IOException {
    List<String> mine = List.of("db/manifest/mine", "kvbench-mine");
    for (String name : mine) {
      bucket.put(name);
    }
    Ran ran =
        Ran.trials(
            folder,
            "-e slatedb,rocksdb -w write -o 4000 -b 100 -v 1000 -t 1 --compression none"
                + " --set slatedb.price.put=0.005"
                + bucket.flags(SeaweedFs.ENDPOINT));
    List<Trial> trials = ran.cleanTrials();
    Trial trial = trials.get(0);
    ObjectStoreUse use = trial.objectStore();
    assertThat(trial.data()).isEqualTo(trials.get(1).data());
    assertThat(trials.get(1).objectStore()).isNull();
    assertThat(trial.settings()).containsEntry("object-store", bucket.url());
    // Each batch is a log object, and all of it is then written again as a table.
    assertThat(use.requests().get("put")).isBetween(41L, 80L);
    assertThat(trial.resources().writeAmplification()).isBetween(2.0, 2.2);
    assertThat(trial.resources().spaceAmplification()).isBetween(2.0, 2.2);
    assertThat(use.cost()).isPositive();
    assertThat(ran.out()).contains("cost/1M ops").doesNotContain("syncs none");
    assertThat(ran.out() + ran.err()).doesNotContain(SeaweedFs.ID, SeaweedFs.SECRET);
    StoreFiles.forEach(
        folder,
        file ->
            assertThat(file).content(ISO_8859_1).doesNotContain(SeaweedFs.ID, SeaweedFs.SECRET));
    assertThat(bucket.objects()).containsExactlyInAnyOrderElementsOf(mine);
  }

  @Test
  void readsOfALoadComeFromTheBucketInEachRepeat() throws IOException {
    Ran ran =
        Ran.trials(
            folder,
            "-e slatedb -w read,seek -o 300 --keys 20k -t 1 --block-cache-size 0"
                + bucket.flags(SeaweedFs.ENDPOINT));
    assertThat(ran.cleanTrials())
        .hasSize(2)
        .allSatisfy(
            trial -> assertThat(trial.objectStore().requests().get("get")).isGreaterThan(250))
        .allSatisfy(trial -> assertThat(trial.resources().readAmplification()).isGreaterThan(1));
    assertThat(ran.out()).doesNotContain("came from memory");
    assertThat(bucket.objects()).isEmpty();
  }

  @Test
  void aServerThatDiesFailsItsTrialAndNoOther() throws IOException {
    try (Relay relay = new Relay(60 << 20)) {
      Ran ran =
          Ran.trials(
              folder,
              "-e slatedb,null -w write -o 100k -b 100 -v 1000 -t 1 --compression none"
                  + bucket.flags(relay.endpoint()));
      List<Trial> trials = ran.results().trials();
      assertThat(trials).extracting(Trial::status).containsExactly(Status.FAILED, Status.OK);
      assertThat(trials.get(0).message()).contains(relay.endpoint().toString());
      assertThat(ran.exitCode()).isEqualTo(1);
    }
  }

  @Test
  void objectsThatCouldNotBeDeletedGoWithTheScratchFolder() throws IOException {
    try (Relay relay = new Relay(Long.MAX_VALUE)) {
      Map<String, String> settings =
          Map.of("Object_Store", bucket.url(), "endpoint", relay.endpoint().toString());
      Path scratch = Scratch.under(folder).path();
      Path store = scratch.resolve("trial/store");
      try (KvStore open = new StoreSpec("slatedb", settings, Set.of()).open(store)) {
        open.put(new byte[1], new byte[1]);
      }
      relay.allow(0);
      StoreFiles.delete(store.getParent());
      assertThat(bucket.objects()).isNotEmpty().allMatch(name -> name.startsWith("kvbench-"));
      relay.allow(Long.MAX_VALUE);
      Scratch.clearLeftover(scratch);
      assertThat(bucket.objects()).isEmpty();
    }
  }

  @Test
  void theContractsCommandLeavesNothing() throws IOException {
    Ran ran =
        Ran.command(
            folder,
            "engines --check slatedb" + bucket.flags(SeaweedFs.ENDPOINT),
            "--only",
            "backup",
            "-d",
            folder);
    assertThat(ran.out()).as(ran.err()).contains("ok    a backup", " 0 failed");
    assertThat(bucket.objects()).isEmpty();
  }
}
