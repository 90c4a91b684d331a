package dev.kvbench.api.internal;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;

/** Where libraries are unpacked. Whoever can write there can run code in this process. */
final class NativeFolder {
  static final String PROPERTY = "kvbench.native.dir";
  static final String VARIABLE = "KVBENCH_NATIVE_DIR";
  static final String ADVICE = "; choose another folder with -D" + PROPERTY + " or " + VARIABLE;

  private static final boolean POSIX =
      FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

  private NativeFolder() {}

  /** Returns the chosen folder, else one in the user's cache, else one in the temporary folder. */
  static Path find() throws IOException {
    String chosen = System.getProperty(PROPERTY, System.getenv(VARIABLE));
    if (chosen != null && !chosen.isBlank()) {
      return secure(Path.of(chosen));
    }
    String xdg = System.getenv("XDG_CACHE_HOME");
    Path cache =
        xdg == null || xdg.isBlank()
            ? Path.of(System.getProperty("user.home"), ".cache")
            : Path.of(xdg);
    try {
      if (!cache.isAbsolute()) {
        throw new IOException("this user has no home folder");
      }
      return secure(cache.resolve("kvbench").resolve("native"));
    } catch (IOException unusable) {
      // Services and containers often have no home, or one that is read-only.
      try {
        return inTemporary(Path.of(System.getProperty("java.io.tmpdir")));
      } catch (IOException e) {
        e.addSuppressed(unusable);
        throw e;
      }
    }
  }

  static Path inTemporary(Path temporary) throws IOException {
    // For a user id with no name this is the number, where user.name is "?" for all of them.
    String user = currentUser(temporary).getName().replaceAll("\\W", "_");
    return secure(temporary.resolve("kvbench-native-" + user));
  }

  /** Creates a folder and its parents, for their owner alone. */
  static Path create(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      return folder;
    }
    return POSIX
        ? Files.createDirectories(
            folder,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
        : Files.createDirectories(folder);
  }

  static Path secure(Path path) throws IOException {
    Path folder = create(path).toRealPath();
    if (POSIX) {
      PosixFileAttributes found = Files.readAttributes(folder, PosixFileAttributes.class);
      if (found.permissions().contains(PosixFilePermission.OTHERS_WRITE)
          || found.permissions().contains(PosixFilePermission.GROUP_WRITE)) {
        throw new IOException("other users can write to " + folder + " (chmod go-w cures that)");
      }
      if (!found.owner().equals(currentUser(folder))) {
        throw new IOException(folder + " belongs to another user, " + found.owner());
      }
    }
    return folder;
  }

  /** Asks the file system, since a container's user may have no name to look up. */
  private static UserPrincipal currentUser(Path folder) throws IOException {
    Path process = Path.of("/proc/self");
    if (Files.exists(process)) {
      return Files.getOwner(process);
    }
    Path probe = Files.createTempFile(folder, "owner", null);
    try {
      return Files.getOwner(probe);
    } finally {
      Files.delete(probe);
    }
  }
}
