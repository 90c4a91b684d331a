package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.lmdbjava.CopyFlags;
import org.lmdbjava.Dbi;
import org.lmdbjava.Env;
import org.lmdbjava.EnvInfo;
import org.lmdbjava.LmdbException;
import org.lmdbjava.LmdbNativeException;
import org.lmdbjava.Stat;
import org.lmdbjava.Txn;

/** An LMDB environment and its unnamed database. */
final class LmdbStore implements EngineStore {
  private static final long SMALLEST_MAP = 64L << 20;
  private static final long LARGEST_MAP = 8L << 40;
  private static final int ENOMEM = 12;

  private final Env<Span> env;
  private final Dbi<Span> tree;
  private final Configuration configuration;
  private final Failures failures;
  private final VirtualWriters virtual = new VirtualWriters();
  private final Map<String, String> settings;

  private LmdbStore(Env<Span> env, Configuration configuration, Failures failures) {
    this.configuration = configuration;
    this.failures = failures;
    this.env = env;
    this.tree = env.openDbi((byte[]) null);
    this.settings = configuration.inForce(env.info().mapSize);
  }

  static LmdbStore open(Path directory, Configuration configuration) {
    Failures failures = new Failures(directory);
    try {
      Env<Span> env = map(directory, configuration);
      try {
        return new LmdbStore(env, configuration, failures);
      } catch (LmdbException e) {
        env.close();
        throw e;
      }
    } catch (LmdbException e) {
      throw failures.of(e);
    }
  }

  /**
   * A map can only grow while no transaction is open, and costs nothing but addresses. So it is as
   * large as the file system from the start, or as large as the process may make it.
   */
  private static Env<Span> map(Path directory, Configuration configuration) {
    long disk = directory.toFile().getTotalSpace();
    long whole = disk == 0 ? LARGEST_MAP : Math.min(Math.max(disk, SMALLEST_MAP), LARGEST_MAP);
    for (long bytes = configuration.mapBytes().orElse(whole); ; bytes /= 2) {
      try {
        return Env.create(new SpanProxy())
            .setMapSize(bytes & -(64 << 10))
            .setMaxReaders(configuration.maxReaders())
            .open(directory.toFile(), configuration.flags());
      } catch (LmdbNativeException e) {
        if (e.getResultCode() != ENOMEM
            || bytes <= SMALLEST_MAP
            || configuration.mapBytes().isPresent()) {
          throw e;
        }
      }
    }
  }

  @Override
  public EngineSession session() {
    return configuration.glued()
        ? new GluedSession(new GluedTree(env, tree, failures, configuration.library()), virtual)
        : new LmdbSession(new Tree(env, tree, failures), virtual);
  }

  /** A compacting copy leaves out the free pages, and never waits for a writer. */
  @Override
  public void backup(Path directory) {
    try {
      env.copy(Files.createDirectory(directory).toFile(), CopyFlags.MDB_CP_COMPACT);
    } catch (IOException e) {
      throw new KvException("lmdb: cannot create " + directory + ": " + e, e);
    } catch (LmdbException e) {
      throw new Failures(directory).of(e);
    }
  }

  /** LMDB defers nothing but the system's writing of its pages. */
  @Override
  public void settle() {
    try {
      env.sync(true);
    } catch (LmdbException e) {
      throw failures.of(e);
    }
  }

  @Override
  public Map<String, String> settings() {
    return settings;
  }

  @Override
  public Map<String, Long> statistics() {
    try (Txn<Span> snapshot = env.txnRead()) {
      Stat stat = tree.stat(snapshot);
      EnvInfo info = env.info();
      return Map.of(
          "liveBytes", (stat.branchPages + stat.leafPages + stat.overflowPages) * stat.pageSize,
          "fileBytes", (info.lastPageNumber + 1) * stat.pageSize,
          "treeDepth", (long) stat.depth);
    } catch (LmdbException e) {
      throw failures.of(e);
    }
  }

  /** LMDB's close syncs nothing, so a power cut after it could still corrupt the store. */
  @Override
  public void close() {
    virtual.close();
    try (env) {
      if (!configuration.syncsCommits()) {
        settle();
      }
    }
  }
}
