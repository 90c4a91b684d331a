package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.KvException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.LmdbException;
import org.lmdbjava.LmdbNativeException;

/** Turns LMDB's result codes into errors that name the cause and the way out. */
record Failures(Path directory) {
  private static final int EIO = 5;
  private static final int EFBIG = 27;
  private static final int PAGE_NOTFOUND = -30797;
  private static final int CORRUPTED = -30796;
  private static final int INVALID = -30793;
  private static final int MAP_FULL = -30792;
  private static final int READERS_FULL = -30790;

  /** A file system refuses writes a little before its last block. */
  private static final long FULL_BELOW_BYTES = 4 << 20;

  KvException of(LmdbException cause) {
    int code = cause instanceof LmdbNativeException error ? error.getResultCode() : 0;
    return new KvException(message(code, cause.getMessage()), cause);
  }

  KvException of(int code, String description) {
    return new KvException(message(code, description + " (" + code + ")"));
  }

  private String message(int code, @Nullable String description) {
    return "lmdb: "
        + description
        + switch (code) {
          case MAP_FULL -> "; raise the option map_size";
          case READERS_FULL -> "; close cursors and snapshots, or raise the option max_readers";
          case EFBIG -> "; the store has reached a limit on the size of files, such as ulimit -f";
          // LMDB gives this code for any write that was cut short, and drops the system's reason.
          case EIO ->
              directory.toFile().getUsableSpace() < FULL_BELOW_BYTES
                  ? "; the disk of " + directory + " is full"
                  : "; LMDB also says so when a quota or ulimit -f cuts a write short";
          case PAGE_NOTFOUND, CORRUPTED, INVALID ->
              "; the store in "
                  + directory
                  + " is damaged, as a power cut can leave it unless durability is fsync";
          default -> "";
        };
  }
}
