package dev.kvbench.internal.trial;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.machine.PageCache;
import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Loaded stores, kept so that later trials can start from a copy. A copy goes to where its store
 * was loaded, since an engine may have written that path into its files.
 */
final class Loads {
  private static final long MOST_PASSING_BYTES = 512 << 20;

  /** A contender's load. Two contenders never share one, so that they stay independent. */
  private record Key(String folder, StoreSpec store, long seed, Object identity) {
    static Key of(Setup setup) {
      return new Key(setup.folder(), setup.store(), setup.seed(), setup.origin().loadIdentity());
    }
  }

  private record Kept(Path store, long bytes, boolean lasting) {}

  private final Path folder;
  private final Map<Key, Kept> kept = Collections.synchronizedMap(new LinkedHashMap<>());

  Loads(Path folder) {
    this.folder = folder;
  }

  /**
   * Keeps a store that has just been loaded, and puts a copy in its place, as later trials get.
   * Returns false, with the store as it was, if it has files elsewhere or cannot be copied.
   *
   * @param lasting whether it stays to the end of the run
   */
  boolean keep(Setup setup, boolean lasting) throws IOException {
    Path store = setup.directory();
    Long bytes = StoreFiles.allocatedBytes(store);
    if (bytes == null
        || setup.store().objectStore().isPresent()
        || StoreFiles.folders(store).size() != 1) {
      return false;
    }
    Path home = Files.createTempDirectory(Files.createDirectories(folder), "");
    Kept load = new Kept(Files.move(store, home.resolve(Setup.STORE)), bytes, lasting);
    if (!copy(load, store)) {
      Files.move(load.store(), store);
      return false;
    }
    kept.put(Key.of(setup), load);
    return true;
  }

  /** Gives a trial a copy of its load, and returns whether it could. */
  boolean restore(Setup setup) throws IOException {
    Kept load = kept.get(Key.of(setup));
    return load != null && copy(load, setup.directory());
  }

  /** Deletes the oldest that need not last, until those take a small part of the free room. */
  void trim() throws IOException {
    if (!kept.isEmpty()) {
      trimTo(Math.min(MOST_PASSING_BYTES, Files.getFileStore(folder).getUsableSpace() / 4));
    }
  }

  /** Deletes the oldest that need not last, until those take so many bytes at most. */
  void trimTo(long mostBytes) throws IOException {
    List<Kept> passing = kept.values().stream().filter(load -> !load.lasting()).toList();
    long bytes = passing.stream().mapToLong(Kept::bytes).sum();
    for (Kept load : passing) {
      if (bytes > mostBytes) {
        kept.values().remove(load);
        StoreFiles.delete(load.store());
        bytes -= load.bytes();
      }
    }
  }

  /**
   * Java's own copy would fill a sparse file's holes. A reflink would leave the copy out of the
   * page cache, where a load leaves it.
   */
  private static boolean copy(Kept load, Path store) throws IOException {
    Files.createDirectories(requireNonNull(store.getParent()));
    Process cp =
        new ProcessBuilder("cp", "-a", "--reflink=never", load.store().toString(), store.toString())
            .redirectError(Redirect.DISCARD)
            .start();
    try {
      if (cp.waitFor() != 0) {
        StoreFiles.delete(store);
        return false;
      }
    } catch (InterruptedException e) {
      cp.destroyForcibly().onExit().join();
      throw new Stopped();
    }
    StoreFiles.sync(store);
    if (load.bytes() > MOST_PASSING_BYTES) {
      PageCache.evict(load.store());
    }
    return true;
  }
}
