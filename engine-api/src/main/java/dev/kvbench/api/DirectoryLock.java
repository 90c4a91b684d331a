package dev.kvbench.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * Keeps a directory to one open store and one engine. Some engines have no lock of their own, and
 * none recognises another's files.
 *
 * <p>A lock on the marker file keeps other processes out. Closing any descriptor of a file drops
 * the process's lock on it, so nobody else in this JVM may so much as open the marker. A shared
 * lock on the directory itself sees to that, since the JVM has one table of locks for all class
 * loaders.
 */
final class DirectoryLock {
  static final String FILE = "KVBENCH";

  private static final String UNFINISHED = "unfinished backup";

  private final Path directory;
  private final FileChannel guard;

  /** Not a channel, which an interrupt would close. */
  private final RandomAccessFile marker;

  private DirectoryLock(Path directory, FileChannel guard, RandomAccessFile marker) {
    this.directory = directory;
    this.guard = guard;
    this.marker = marker;
  }

  static DirectoryLock acquire(Path path) {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new KvException(path + " is a file, not a directory");
    }
    try {
      Path directory =
          Files.isDirectory(path) ? path.toRealPath() : Files.createDirectories(path).toRealPath();
      FileChannel guard = FileChannel.open(directory);
      try {
        guard.tryLock(0, Long.MAX_VALUE, true);
        return new DirectoryLock(directory, guard, lockMarker(directory));
      } catch (IOException | RuntimeException e) {
        guard.close();
        throw e;
      }
    } catch (OverlappingFileLockException e) {
      throw new KvException(path + " is already open in this process", e);
    } catch (IOException e) {
      throw new KvException("cannot use " + path + " as a store's directory: " + e, e);
    }
  }

  private static RandomAccessFile lockMarker(Path directory) throws IOException {
    RandomAccessFile marker = new RandomAccessFile(directory.resolve(FILE).toFile(), "rw");
    try {
      if (marker.getChannel().tryLock() == null) {
        throw new KvException(directory + " is already open in another process");
      }
      return marker;
    } catch (IOException | RuntimeException e) {
      marker.close();
      throw e;
    }
  }

  Path directory() {
    return directory;
  }

  /** Runs {@code opening} unless the directory belongs to another engine, then marks it. */
  <T> T claim(String engine, Supplier<T> opening) {
    try {
      byte[] text = new byte[256];
      String owner = new String(text, 0, Math.max(marker.read(text), 0), UTF_8).strip();
      if (owner.equals(UNFINISHED)) {
        throw new KvException(directory + " holds a backup that was cut off; delete it");
      }
      if (!owner.isEmpty() && !owner.equals(engine)) {
        throw new KvException(
            directory + " holds a " + owner + " store, which " + engine + " cannot open");
      }
      if (!owner.isEmpty()) {
        return opening.get();
      }
      mark(engine);
      try {
        return opening.get();
      } catch (RuntimeException e) {
        marker.setLength(0);
        throw e;
      }
    } catch (IOException e) {
      throw new KvException("cannot mark " + directory + " as a store: " + e, e);
    }
  }

  /** Claims the directory for a backup, which no engine may open yet. */
  void markUnfinished() throws IOException {
    if (marker.length() > 0) {
      throw new KvException(directory + " holds a store already");
    }
    mark(UNFINISHED);
  }

  /** Gives a backup to its engine, once the directory's entries are on disk. */
  void markFinished(String engine) throws IOException {
    guard.force(true);
    mark(engine);
  }

  /** Unsynced, a power cut can leave the marker full of zeros, which no engine could open. */
  private void mark(String owner) throws IOException {
    marker.seek(0);
    marker.write((owner + "\n").getBytes(UTF_8));
    marker.setLength(marker.getFilePointer());
    marker.getFD().sync();
  }

  void release() {
    try (guard) {
      marker.close();
    } catch (IOException e) {
      throw new KvException("cannot unlock " + directory + ": " + e, e);
    }
  }
}
