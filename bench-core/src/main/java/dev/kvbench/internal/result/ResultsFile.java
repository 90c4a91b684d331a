package dev.kvbench.internal.result;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes results.json. */
public final class ResultsFile {
  /** The file's name in a run's folder. */
  public static final String NAME = "results.json";

  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(
              SerializationFeature.INDENT_OUTPUT, SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private ResultsFile() {}

  /** Replaces {@code file} atomically. */
  public static void write(Path file, Results results) throws IOException {
    AtomicFile.write(file, JSON.writeValueAsBytes(results));
  }

  /**
   * Reads a results file.
   *
   * @throws IllegalArgumentException if it is damaged, of another tool or of a newer format
   */
  public static Results read(Path file) throws IOException {
    try {
      JsonNode tree = JSON.readTree(Files.readAllBytes(file));
      if (!tree.path("format").isInt() || !tree.path("trials").isArray()) {
        throw new IllegalArgumentException(file + " is not a kvbench results file");
      }
      if (tree.path("format").asInt() > Results.FORMAT) {
        throw new IllegalArgumentException(
            file + " has format " + tree.path("format") + ", which needs a newer kvbench");
      }
      return JSON.treeToValue(tree, Results.class);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(file + " is damaged: " + e.getOriginalMessage(), e);
    }
  }
}
