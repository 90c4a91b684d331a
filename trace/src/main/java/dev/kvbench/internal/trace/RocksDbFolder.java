package dev.kvbench.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;

/** Reads the text files in a RocksDB store's folder. What cannot be read is empty. */
public record RocksDbFolder(Path folder) {
  /** Returns what tells this database from another that had its folder. */
  public String identity() {
    return read("IDENTITY");
  }

  /** Returns the newest OPTIONS file. */
  public String options() {
    String[] names = folder.toFile().list((unused, name) -> name.matches("OPTIONS-\\d+"));
    return names == null
        ? ""
        : Arrays.stream(names)
            .max(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
            .map(this::read)
            .orElse("");
  }

  private String read(String name) {
    // Unlike a channel, this stream works on a thread that has been interrupted.
    try (InputStream in = new FileInputStream(folder.resolve(name).toFile())) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      return "";
    }
  }
}
