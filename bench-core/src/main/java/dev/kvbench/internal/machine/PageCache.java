package dev.kvbench.internal.machine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import dev.kvbench.internal.store.StoreFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The kernel's cache of a store's files. */
public final class PageCache {
  private static final int READ_ONLY = 0;
  private static final int FADV_DONTNEED = 4;
  private static final int MADV_PAGEOUT = 21;
  private static final int PIECE_BYTES = 1 << 20;

  private PageCache() {}

  /**
   * Drops a store's files from it, which needs no privilege. Mapped pages stay: see {@link #unmap}.
   */
  public static void evict(Path store) throws IOException {
    StoreFiles.sync(store);
    StoreFiles.forEach(store, PageCache::evictFile);
  }

  /**
   * Takes a store's pages out of this process's mappings, which stay valid. Linux can do so from
   * 5.4 on. Unlike MADV_DONTNEED, it cannot harm whatever has taken a mapping's place meanwhile.
   */
  public static void unmap(Path store) throws IOException {
    Set<String> inodes = new HashSet<>();
    StoreFiles.forEach(store, file -> inode(file).ifPresent(inodes::add));
    Function advise = Jna.process().getFunction("madvise");
    for (String mapping : Files.readAllLines(Path.of("/proc/self/maps"), ISO_8859_1)) {
      // FROM-TO RIGHTS OFFSET DEVICE INODE PATH
      String[] fields = mapping.split("[- ]", 3);
      if (inodes.contains(fields[2].split(" ", -1)[3])) {
        long from = Long.parseUnsignedLong(fields[0], 16);
        long to = Long.parseUnsignedLong(fields[1], 16);
        advise.invokeInt(new Object[] {from, to - from, MADV_PAGEOUT});
      }
    }
  }

  /** Reads so many bytes of a closed store, or all of it, spread evenly over its files. */
  public static void fill(Path store, long bytes) throws IOException {
    Long allocated = StoreFiles.allocatedBytes(store);
    if (allocated == null) {
      return;
    }
    ByteBuffer piece = ByteBuffer.allocate(PIECE_BYTES);
    long step = (long) (PIECE_BYTES * Math.max(1, (double) allocated / (double) bytes));
    StoreFiles.forEach(
        store,
        file -> {
          try (FileChannel in = FileChannel.open(file)) {
            // What is beyond the whole store's blocks is a hole.
            long end = Math.min(in.size(), allocated);
            for (long at = 0; at < end; at += step) {
              in.read(piece.clear(), at);
            }
          }
        });
  }

  private static Optional<String> inode(Path file) throws IOException {
    try {
      return Optional.of(Long.toUnsignedString((Long) Files.getAttribute(file, "unix:ino")));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  private static void evictFile(Path file) throws IOException {
    NativeLibrary libc = Jna.process();
    int descriptor = libc.getFunction("open").invokeInt(new Object[] {file.toString(), READ_ONLY});
    if (descriptor < 0) {
      if (Files.exists(file)) {
        throw new IOException("cannot open " + file + " to evict it");
      }
      return;
    }
    int error =
        libc.getFunction("posix_fadvise")
            .invokeInt(new Object[] {descriptor, 0L, 0L, FADV_DONTNEED});
    libc.getFunction("close").invokeInt(new Object[] {descriptor});
    if (error != 0) {
      throw new IOException("cannot evict " + file + ": error " + error);
    }
  }
}
