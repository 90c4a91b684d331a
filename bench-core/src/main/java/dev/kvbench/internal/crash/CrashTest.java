package dev.kvbench.internal.crash;

import dev.kvbench.api.Durability;
import dev.kvbench.internal.launch.Launch;
import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Kills writers.
 *
 * @param batchSizes taken in turn, one for each kill
 * @param timeout how long a writer or a recovery may make no progress
 * @param powerCut whether a kill also loses what had not reached the device
 */
public record CrashTest(
    Path scratch,
    int kills,
    int threads,
    List<Integer> batchSizes,
    long seed,
    Duration timeout,
    boolean powerCut) {
  private static final List<String> JVM_OPTIONS = List.of("-Xms64m");
  private static final int LONGEST_WAIT_MICROS = 400_000;

  /**
   * Tests one contender, and tells {@code onKill} the number of each kill.
   *
   * @throws IllegalArgumentException if the engine refuses a setting
   */
  public CrashReport run(String label, StoreSpec store, Durability durability, LongConsumer onKill)
      throws IOException {
    List<Recovery> recoveries = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(seed);
    Path folder = scratch.resolve("round");
    for (int kill = 0; kill < kills; kill++) {
      onKill.accept(kill + 1L);
      Round round =
          new Round(
              store,
              folder.toString(),
              threads,
              batchSizes.get(kill % batchSizes.size()),
              random.nextLong());
      try {
        recoveries.add(crash(round, durability, random.nextInt(LONGEST_WAIT_MICROS)));
      } catch (JobFailure e) {
        e.throwIfBadInput(label);
        return new CrashReport(
            label,
            durability,
            powerCut,
            e.status(),
            "at kill " + (kill + 1) + ": " + e.reason(),
            recoveries);
      } finally {
        StoreFiles.delete(folder);
      }
    }
    return new CrashReport(label, durability, powerCut, Status.OK, "", recoveries);
  }

  private Recovery crash(Round round, Durability durability, int waitMicros) throws IOException {
    Path place = Files.createDirectories(round.disk());
    try (Disk disk = powerCut ? Image.create(place) : Disk.FOLDER) {
      // A store that never syncs would leave nothing at all in so short a life, and so no damage.
      writeAndKill(round, disk, durability != Durability.FSYNC, waitMicros);
      try (Disk left = disk.afterwards()) {
        return recover(round, left);
      }
    }
  }

  private Recovery recover(Round round, Disk disk) throws IOException {
    try (ChildProcess reader = Launch.of(round.store(), JVM_OPTIONS).with(List.of(disk)).start()) {
      return reader.call(
          new RecoverJob(round), Recovery.class, timeout, new ChildProcess.Listener() {});
    } catch (JobFailure e) {
      if (!powerCut) {
        throw e;
      }
      return new Recovery(round.acknowledged(), round.acknowledged(), 0, 0, Double.NaN, e.reason());
    }
  }

  /** The kill comes from outside at a random moment, while the writer is at full speed. */
  private void writeAndKill(Round round, Disk disk, boolean writesBack, int waitMicros) {
    AtomicBoolean killed = new AtomicBoolean();
    try (ChildProcess writer = Launch.of(round.store(), JVM_OPTIONS).with(List.of(disk)).start()) {
      writer.call(
          new WriteJob(round),
          Boolean.class,
          timeout,
          new ChildProcess.Listener() {
            @Override
            public void progress(long nanos, long completed) {
              if (completed > 0 && writer.isAlive() && !killed.get()) {
                if (writesBack) {
                  disk.writeBack();
                }
                LockSupport.parkNanos(waitMicros * 1000L);
                killed.set(writer.isAlive());
                writer.kill();
              }
            }
          });
    } catch (JobFailure e) {
      if (!killed.get() || e.status() != Status.CRASHED) {
        throw e;
      }
    }
  }
}
