package dev.kvbench.internal.scenario;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Reads a user's values: a file with one a line, or a folder with one a file. */
final class SampleFiles {
  private static final int MOST_BYTES = 64 << 20;
  private static final int MOST_VALUES = 1_000_000;

  /** UTF-8's, as Latin-1 reads it. Latin-1 gives every byte back as it was. */
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  private final Path path;

  private SampleFiles(Path path) {
    this.path = path;
  }

  static ValueList read(Path path) {
    return new SampleFiles(path).read();
  }

  private ValueList read() {
    if (!Files.exists(path)) {
      throw error("there is no such file or folder");
    }
    try {
      boolean folder = Files.isDirectory(path);
      ValueList values = folder ? files() : lines();
      if (values.count() == 0) {
        throw error(
            "it has no values; give "
                + (folder ? "a folder with one in each file" : "a file with one on each line"));
      }
      return values;
    } catch (IOException | UncheckedIOException e) {
      throw error("it cannot be read: " + e);
    }
  }

  private ValueList lines() throws IOException {
    if (!Files.isRegularFile(path)) {
      throw error("each trial reads it again, so it cannot be a pipe or a device; save it first");
    }
    ValueList values = listOf(Files.size(path));
    try (BufferedReader reader = Files.newBufferedReader(path, ISO_8859_1)) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        if (line.indexOf(0) >= 0) {
          throw error(
              "it is not UTF-8 text; unpack it or save it as UTF-8, or put binary values in a folder, one a file");
        }
        String value =
            line.startsWith(BYTE_ORDER_MARK) ? line.substring(BYTE_ORDER_MARK.length()) : line;
        if (values.count() == 0 && value.strip().matches("[\\[{]+")) {
          throw error("its JSON is spread over lines; put each value on one line, as 'jq -c' does");
        }
        if (!value.isBlank()) {
          values.add(value.getBytes(ISO_8859_1));
          checkCount(values.count());
        }
      }
    }
    return values;
  }

  private ValueList files() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      files =
          all.filter(each -> Files.isRegularFile(each) && !isHidden(each))
              .limit(MOST_VALUES + 1)
              .sorted()
              .toList();
    }
    checkCount(files.size());
    ValueList values = listOf(files.stream().mapToLong(each -> each.toFile().length()).sum());
    for (Path file : files) {
      byte[] value = Files.readAllBytes(file);
      if (value.length > 0) {
        values.add(value);
      }
    }
    return values;
  }

  private boolean isHidden(Path file) {
    return StreamSupport.stream(path.relativize(file).spliterator(), false)
        .anyMatch(name -> name.toString().startsWith("."));
  }

  private ValueList listOf(long bytes) {
    if (bytes > MOST_BYTES) {
      throw error("its " + bytes + " bytes are over the limit of 64 MiB; a part of it is enough");
    }
    return new ValueList((int) bytes);
  }

  private void checkCount(int count) {
    if (count > MOST_VALUES) {
      throw error("it is over the limit of " + MOST_VALUES + " values; a part of it is enough");
    }
  }

  private IllegalArgumentException error(String cause) {
    return new IllegalArgumentException(ValueSample.mention(path.toString()) + ": " + cause);
  }
}
