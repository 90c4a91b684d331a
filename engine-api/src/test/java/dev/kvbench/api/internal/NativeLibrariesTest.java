package dev.kvbench.api.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.KvException;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLibrariesTest {
  @TempDir Path folder;

  @Test
  void oneContentIsUnpackedOnceAndAnotherBesideIt() throws IOException {
    Path first = unpack("a.jar", "one");
    Object inode = Files.readAttributes(first, BasicFileAttributes.class).fileKey();
    assertThat(unpack("b.jar", "one")).isEqualTo(first);
    assertThat(Files.readAttributes(first, BasicFileAttributes.class).fileKey()).isEqualTo(inode);
    assertThat(unpack("c.jar", "two")).hasContent("two");
    assertThat(first).hasContent("one");
  }

  @Test
  void aDamagedFileIsReplaced() throws IOException {
    Files.writeString(unpack("a.jar", "whole"), "wh0le");
    assertThat(unpack("b.jar", "whole")).hasContent("whole");
  }

  @Test
  void aNewFolderIsPrivateAndASharedOneIsRefused() throws IOException {
    Path made = NativeFolder.secure(folder.resolve("new/native"));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(made)))
        .isEqualTo("rwx------");
    Files.setPosixFilePermissions(made, PosixFilePermissions.fromString("rwxrwxrwx"));
    assertThatIOException()
        .isThrownBy(() -> NativeFolder.secure(made))
        .withMessageContaining("other users can write");
  }

  @Test
  void usersWithNoNameDoNotShareATemporaryFolder() throws IOException {
    String name = System.setProperty("user.name", "?");
    try {
      assertThat(NativeFolder.inTemporary(folder))
          .hasFileName("kvbench-native-" + Files.getOwner(folder).getName().replaceAll("\\W", "_"));
    } finally {
      System.setProperty("user.name", name);
    }
  }

  @Test
  void aReplacedJarGivesItsOwnLibrary() throws IOException {
    unpack("a.jar", "old");
    Files.delete(folder.resolve("a.jar"));
    assertThat(unpack("a.jar", "new")).hasContent("new");
  }

  @Test
  void aLibraryForAnotherPlatformIsNamed() {
    assertThatThrownBy(() -> NativeLibraries.unpack(getClass(), "libnone.so"))
        .isInstanceOf(KvException.class)
        .hasMessageContainingAll("libnone.so", NativeLibraries.platform());
  }

  private Path unpack(String jarName, String content) throws IOException {
    Path jar = folder.resolve(jarName);
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("lib.so"));
      zip.write(content.getBytes(StandardCharsets.UTF_8));
    }
    URL source = URI.create("jar:" + jar.toUri() + "!/lib.so").toURL();
    return NativeLibraries.unpack(source, folder.resolve("native"), "lib.so");
  }
}
