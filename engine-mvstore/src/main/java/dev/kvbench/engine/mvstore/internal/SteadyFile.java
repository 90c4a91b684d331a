package dev.kvbench.engine.mvstore.internal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import org.h2.store.fs.FileBaseDefault;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/**
 * A file that outlasts interrupts. An interrupt of any reader or writer closes a plain channel, and
 * MVStore then closes the store.
 */
@SuppressWarnings(
    "UnsynchronizedOverridesSynchronized") // A channel's positional calls need no lock.
final class SteadyFile extends FileBaseDefault {
  private static final String SCHEME = "kvbench";

  static {
    FilePath.register(new Scheme());
  }

  private final Path path;
  private volatile FileChannel channel;

  private interface Access<T> {
    T on(FileChannel open) throws IOException;
  }

  /** How H2 finds this class. It makes instances by reflection. */
  public static final class Scheme extends FilePathWrapper {
    /** Called by H2. */
    public Scheme() {}

    @Override
    public String getScheme() {
      return SCHEME;
    }

    @Override
    public FileChannel open(String mode) throws IOException {
      return new SteadyFile(Path.of(name.substring(SCHEME.length() + 1)));
    }
  }

  private SteadyFile(Path path) throws IOException {
    this.path = path;
    channel = FileChannel.open(path, READ, WRITE, CREATE);
  }

  /** Returns the name under which MVStore opens a path as such a file. */
  static String nameOf(Path path) {
    return SCHEME + ":" + path;
  }

  @Override
  public int read(ByteBuffer into, long position) throws IOException {
    int start = into.position();
    return steadily(open -> open.read(into.position(start), position));
  }

  @Override
  public int write(ByteBuffer from, long position) throws IOException {
    int start = from.position();
    return steadily(open -> open.write(from.position(start), position));
  }

  @Override
  public long size() throws IOException {
    return steadily(FileChannel::size);
  }

  @Override
  public void force(boolean metaData) throws IOException {
    steadily(
        open -> {
          open.force(metaData);
          return open;
        });
  }

  @Override
  protected void implTruncate(long size) throws IOException {
    steadily(open -> open.truncate(size));
  }

  /** A real lock would end with the first interrupt. The store's directory is locked already. */
  @Override
  public FileLock tryLock(long position, long size, boolean shared) {
    return new FileLock(this, position, size, shared) {
      @Override
      public boolean isValid() {
        return true;
      }

      @Override
      public void release() {}
    };
  }

  @Override
  protected synchronized void implCloseChannel() throws IOException {
    channel.close();
  }

  private <T> T steadily(Access<T> access) throws IOException {
    boolean interrupted = false;
    try {
      while (true) {
        interrupted |= Thread.interrupted();
        try {
          return access.on(channel);
        } catch (ClosedChannelException e) {
          reopen(e);
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private synchronized void reopen(ClosedChannelException cause) throws IOException {
    if (!isOpen()) {
      throw cause;
    }
    if (!channel.isOpen()) {
      channel = FileChannel.open(path, READ, WRITE);
    }
  }
}
