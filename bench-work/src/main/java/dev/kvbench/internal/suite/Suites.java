package dev.kvbench.internal.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Finds a suite by its name or its file. */
public final class Suites {
  /** The suites that ship with kvbench. */
  public static final List<String> BUILT_IN =
      List.of(
          "quick",
          "calls",
          "tidesdb-rocksdb",
          "tidesdb-rocksdb-as-published",
          "allocators",
          "sled-rocksdb",
          "layerdb-rocksdb",
          "slatedb-rocksdb",
          "ycsb",
          "stream-state",
          "feature-cache",
          "mixgraph",
          "larger-than-memory");

  private static final int LARGEST_FILE = 1 << 20;
  private static final Pattern YAML_NAME = Pattern.compile("(?i).*\\.(ya?ml|json)");
  private static final Pattern YAML_TEXT = Pattern.compile("(?im)^[ \\t]*scenarios[ \\t]*:");

  private Suites() {}

  /** Reads a built-in suite, a YAML suite or a YCSB workload file. */
  public static Suite load(String nameOrFile) {
    String name = Names.normalise(nameOrFile);
    if (BUILT_IN.contains(name)) {
      return SuiteReader.read(name, name, text(name), true);
    }
    Path file = Path.of(nameOrFile);
    if (Files.isDirectory(file)) {
      throw new IllegalArgumentException(file + " is a folder, not a suite file");
    }
    if (!Files.exists(file)) {
      throw nameOrFile.contains("/") || nameOrFile.contains(".")
          ? new IllegalArgumentException("there is no suite file " + file)
          : Names.unknown("suite", nameOrFile, BUILT_IN);
    }
    String text = read(file);
    String fileName = file.getFileName().toString();
    String stem = fileName.replaceFirst("(?<=.)\\.[^.]*$", "");
    return YAML_NAME.matcher(fileName).matches() || YAML_TEXT.matcher(text).find()
        ? SuiteReader.read(nameOrFile, stem, text, false)
        : YcsbReader.read(nameOrFile, stem, text);
  }

  /** Returns a built-in suite's YAML. */
  public static String text(String name) {
    String normal = Names.normalise(name);
    if (!BUILT_IN.contains(normal)) {
      throw Names.unknown("suite", name, BUILT_IN);
    }
    try (InputStream in = requireNonNull(Suites.class.getResourceAsStream(normal + ".yaml"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
      if (bytes.length > LARGEST_FILE) {
        throw new IllegalArgumentException(file + " is over the limit of 1 MiB for a suite");
      }
      String text = new String(bytes, UTF_8);
      if (text.indexOf(0) >= 0) {
        throw new IllegalArgumentException(
            file + " is not UTF-8 text; if it is a suite, save it as UTF-8");
      }
      // The byte order mark and no-break spaces are invisible, so they must not matter.
      return text.replace("\uFEFF", "").replace('\u00A0', ' ');
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read " + file + ": " + e, e);
    }
  }
}
