package dev.kvbench.internal.machine;

import com.sun.jna.NativeLibrary;
import dev.kvbench.internal.store.StoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The kernel's cache of a store's files. */
public final class PageCache {
  private static final int READ_ONLY = 0;
  private static final int FADV_DONTNEED = 4;

  private PageCache() {}

  /** Drops a store's files from it, which needs no privilege. Mapped pages stay. */
  public static void evict(Path store) throws IOException {
    StoreFiles.sync(store);
    StoreFiles.forEach(store, PageCache::evictFile);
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
