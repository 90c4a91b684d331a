package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.KvException;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import java.util.Map;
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
  private static final int EIO = 5;
  private static final int ENOMEM = 12;

  private final Env<Span> env;
  private final Dbi<Span> tree;
  private final Map<String, String> settings;

  private LmdbStore(Env<Span> env, Configuration configuration) {
    this.env = env;
    this.tree = env.openDbi((byte[]) null);
    this.settings = configuration.inForce(env.info().mapSize);
  }

  static LmdbStore open(Path directory, Configuration configuration) {
    try {
      Env<Span> env = map(directory, configuration);
      try {
        return new LmdbStore(env, configuration);
      } catch (LmdbException e) {
        env.close();
        throw e;
      }
    } catch (LmdbException e) {
      throw failure(e);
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

  static KvException failure(LmdbException cause) {
    String advice = "";
    if (cause instanceof Env.MapFullException) {
      advice = "; raise the option map_size";
    } else if (cause instanceof Env.ReadersFullException) {
      advice = "; close cursors or raise the option max_readers";
    } else if (cause instanceof LmdbNativeException error && error.getResultCode() == EIO) {
      advice = "; LMDB also says so when the disk is full";
    }
    return new KvException("lmdb: " + cause.getMessage() + advice, cause);
  }

  @Override
  public EngineSession session() {
    return new LmdbSession(env, tree);
  }

  /** LMDB defers nothing but the system's writing of its pages. */
  @Override
  public void settle() {
    try {
      env.sync(true);
    } catch (LmdbException e) {
      throw failure(e);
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
      throw failure(e);
    }
  }

  @Override
  public void close() {
    env.close();
  }
}
