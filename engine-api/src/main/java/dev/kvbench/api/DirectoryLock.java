package dev.kvbench.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Keeps a directory to one open store and one engine. Some engines have no lock of their own, and
 * none recognises another's files.
 */
final class DirectoryLock {
  private static final String FILE = "KVBENCH";

  /** Closing any descriptor of a file drops the process's lock, so a second is never opened. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path directory;
  private final FileChannel channel;

  private DirectoryLock(Path directory, FileChannel channel) {
    this.directory = directory;
    this.channel = channel;
  }

  static DirectoryLock acquire(Path path) {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new KvException(path + " is a file, not a directory");
    }
    try {
      Path directory =
          Files.isDirectory(path) ? path.toRealPath() : Files.createDirectories(path).toRealPath();
      if (!HELD.add(directory)) {
        throw new KvException(path + " is already open in this process");
      }
      try {
        return new DirectoryLock(directory, lock(directory));
      } catch (IOException | RuntimeException e) {
        HELD.remove(directory);
        throw e;
      }
    } catch (IOException e) {
      throw new KvException("cannot use " + path + " as a store's directory: " + e, e);
    }
  }

  private static FileChannel lock(Path directory) throws IOException {
    FileChannel channel =
        FileChannel.open(
            directory.resolve(FILE),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() == null) {
        throw new KvException(directory + " is already open in another process");
      }
      return channel;
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  Path directory() {
    return directory;
  }

  /** Runs {@code opening} unless the directory belongs to another engine, then marks it. */
  <T> T claim(String engine, Supplier<T> opening) {
    try {
      ByteBuffer text = ByteBuffer.allocate(256);
      channel.read(text, 0);
      String owner = UTF_8.decode(text.flip()).toString().strip();
      if (!owner.isEmpty() && !owner.equals(engine)) {
        throw new KvException(
            directory + " holds a " + owner + " store, which " + engine + " cannot open");
      }
      if (!owner.isEmpty()) {
        return opening.get();
      }
      channel.write(UTF_8.encode(engine + "\n"), 0);
      try {
        return opening.get();
      } catch (RuntimeException e) {
        channel.truncate(0);
        throw e;
      }
    } catch (IOException e) {
      throw new KvException("cannot mark " + directory + " as a store: " + e, e);
    }
  }

  void release() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new KvException("cannot unlock " + directory + ": " + e, e);
    } finally {
      HELD.remove(directory);
    }
  }
}
