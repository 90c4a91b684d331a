package dev.kvbench.api.internal;

import dev.kvbench.api.KvException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.jar.JarEntry;
import java.util.zip.CRC32;

/**
 * Turns a shared library inside a jar into a file that can be loaded. Each content is unpacked
 * once, into a folder named after its checksum and size, and appears there whole or not at all.
 */
public final class NativeLibraries {
  private NativeLibraries() {}

  /** Unpacks a library that {@code src/native/build.sh} put in the jar of {@code owner}. */
  public static Path unpack(Class<?> owner, String fileName) {
    return unpack(owner, "/META-INF/native/" + platform() + "/" + fileName, fileName);
  }

  /**
   * Has {@code load} load an unpacked JNI library, and returns the file that it took. The JVM gives
   * a file to one class loader only, so each further one gets a copy of its own.
   */
  public static Path loadJni(Path unpacked, Consumer<Path> load) {
    Path file = unpacked;
    for (int copy = 2; ; copy++) {
      try {
        load.accept(file);
        return file;
      } catch (UnsatisfiedLinkError e) {
        if (!String.valueOf(e.getMessage()).contains(file + " already loaded in another")) {
          throw e;
        }
      }
      try {
        Path folder = unpacked.resolveSibling("copy-" + copy);
        file = unpack(unpacked.toUri().toURL(), folder, String.valueOf(unpacked.getFileName()));
      } catch (IOException e) {
        throw new KvException("cannot copy " + unpacked + ": " + e + NativeFolder.ADVICE, e);
      }
    }
  }

  /** Unpacks any resource of the jar of {@code owner} as {@code fileName}. */
  public static Path unpack(Class<?> owner, String resource, String fileName) {
    URL source = owner.getResource(resource);
    if (source == null && owner.getModule().isNamed()) {
      // A named module sees only its own resources, and a library may come in a jar beside it.
      source = owner.getClassLoader().getResource(resource.replaceFirst("^/", ""));
    }
    if (source == null) {
      throw new KvException(
          "this jar has no " + fileName + " for " + platform() + "; build it on this machine");
    }
    try {
      return unpack(source, NativeFolder.find(), fileName);
    } catch (IOException e) {
      throw new KvException("cannot unpack " + fileName + ": " + e + NativeFolder.ADVICE, e);
    }
  }

  static Path unpack(URL source, Path folder, String fileName) throws IOException {
    String fingerprint = fingerprint(source);
    Path home = folder.resolve(fingerprint);
    Path file = home.resolve(fileName);
    if (Files.isRegularFile(file) && fingerprint(file).equals(fingerprint)) {
      return file;
    }
    Path partial = Files.createTempFile(NativeFolder.create(home), fileName, ".part");
    try {
      try (InputStream bytes = connect(source).getInputStream();
          OutputStream copy = Files.newOutputStream(partial)) {
        bytes.transferTo(copy);
      }
      // A rename leaves alone the file that another process may have mapped already.
      return Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** Returns a short text that tells one file's content from another's. */
  public static String fingerprint(Path file) throws IOException {
    return fingerprint(Files.newInputStream(file));
  }

  private static String fingerprint(URL source) throws IOException {
    URLConnection connection = connect(source);
    try (InputStream bytes = connection.getInputStream()) {
      if (connection instanceof JarURLConnection jar) {
        // The jar's index has both figures, which spares inflating the library.
        JarEntry entry = jar.getJarEntry();
        if (entry.getCrc() >= 0 && entry.getSize() >= 0) {
          return fingerprint(entry.getCrc(), entry.getSize());
        }
      }
      return fingerprint(bytes);
    }
  }

  /** The JVM's cache of open jars would give a redeployed application the old jar's library. */
  private static URLConnection connect(URL source) throws IOException {
    URLConnection connection = source.openConnection();
    connection.setUseCaches(false);
    return connection;
  }

  private static String fingerprint(InputStream stream) throws IOException {
    try (stream) {
      CRC32 checksum = new CRC32();
      byte[] block = new byte[64 << 10];
      long size = 0;
      for (int read = stream.read(block); read >= 0; read = stream.read(block)) {
        checksum.update(block, 0, read);
        size += read;
      }
      return fingerprint(checksum.getValue(), size);
    }
  }

  private static String fingerprint(long checksum, long size) {
    return Long.toHexString(checksum) + "-" + size;
  }

  /** Returns a path as C expects it: the file system's own bytes, then a zero. */
  public static byte[] terminated(Path path) {
    return (path + "\0").getBytes(Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")));
  }

  /** Returns the system and processor as {@code uname} names them, such as linux-x86_64. */
  public static String platform() {
    String processor = System.getProperty("os.arch");
    return System.getProperty("os.name").toLowerCase(Locale.ROOT).replace(" ", "")
        + "-"
        + (processor.equals("amd64") ? "x86_64" : processor);
  }
}
