package dev.kvbench.internal.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads and writes results.json. */
public final class ResultsFile {
  /** The file's name in a run's folder. */
  public static final String NAME = "results.json";

  /** Results are read whole, and take several times their size in memory. */
  private static final int MOST_MEBIBYTES = 512;

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(
              SerializationFeature.INDENT_OUTPUT, SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
          .enable(
              StreamReadFeature.STRICT_DUPLICATE_DETECTION,
              StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .withConfigOverride(List.class, lists -> lists.setSetterInfo(absentIsEmpty()))
          .withConfigOverride(Map.class, maps -> maps.setSetterInfo(absentIsEmpty()))
          .build();

  private ResultsFile() {}

  private static JsonSetter.Value absentIsEmpty() {
    return JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.SKIP);
  }

  /** Replaces {@code file} atomically. */
  public static void write(Path file, Results results) throws IOException {
    AtomicFile.write(file, encode(results));
  }

  /** Returns the file's content. */
  public static byte[] encode(Results results) {
    try {
      return JSON.writeValueAsBytes(results);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Reads a results file. Only the trials are required; unknown fields are ignored.
   *
   * @throws IllegalArgumentException if it is too large, damaged, of another tool or of a newer
   *     format
   */
  public static Results read(Path file) throws IOException {
    return read(file, content(file));
  }

  /** Reads a results file whose content is at hand. */
  public static Results read(Path file, byte[] content) throws IOException {
    JsonNode tree = parse(file, content);
    JsonNode format = tree.path("format");
    if (format.isNumber() && format.asDouble() > Results.FORMAT) {
      throw new IllegalArgumentException(
          "%s has format %s, which needs a newer kvbench; this one reads format %s"
              .formatted(file, format, Results.FORMAT));
    }
    if (!(tree instanceof ObjectNode root)
        || format.asDouble() != Results.FORMAT
        || !tree.path("trials").isArray()) {
      throw new IllegalArgumentException(
          file + " is not a kvbench results file: it needs \"format\": 1 and a list of \"trials\"");
    }
    try {
      ResultsSchema.complete(root);
      return JSON.treeToValue(root, Results.class);
    } catch (JsonMappingException e) {
      throw damaged(file, path(e) + " has a value of the wrong kind", e);
    } catch (IllegalArgumentException e) {
      throw damaged(file, String.valueOf(e.getMessage()), e);
    }
  }

  /** Returns whether a results file holds exactly these trials. */
  public static boolean holds(Path file, List<Trial> trials) throws IOException {
    // As text, because a parameter that was a long is read back as an int.
    return Arrays.equals(
        JSON.writeValueAsBytes(read(file).trials()), JSON.writeValueAsBytes(trials));
  }

  /**
   * Returns the bytes of a file or a pipe with results.
   *
   * @throws IllegalArgumentException if they are over the limit
   */
  public static byte[] content(Path file) throws IOException {
    int most = MOST_MEBIBYTES << 20;
    if (Files.size(file) <= most) {
      try (InputStream in = Files.newInputStream(file)) {
        byte[] content = in.readNBytes(most);
        if (in.read() < 0) {
          return content;
        }
      }
    }
    throw new IllegalArgumentException(
        file + " is over the limit of " + MOST_MEBIBYTES + " MiB for results");
  }

  private static JsonNode parse(Path file, byte[] content) throws IOException {
    try (JsonParser in = JSON.createParser(content)) {
      if (in.nextToken() == null) {
        throw new IllegalArgumentException(file + " is empty");
      }
      JsonNode tree = SampleJson.tree(in);
      if (in.nextToken() != null) {
        throw new JsonParseException(in, "more follows the end of the results");
      }
      return tree;
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      String line = place == null ? "" : " at line " + place.getLineNr();
      String cause = e.getOriginalMessage().lines().findFirst().orElse("");
      throw damaged(
          file,
          cause.contains("end-of-input") || isUnclosed(content)
              ? "it is cut off" + line
              : "it is not valid JSON"
                  + line
                  + ": "
                  + cause.replaceFirst("(: enable|: maybe| \\((bound as|for \\w+ starting)).*", ""),
          e);
    } catch (CharConversionException e) {
      throw damaged(file, "it is not text", e);
    }
  }

  /** A cut in the middle of a word such as null gives another error than the end of input. */
  private static boolean isUnclosed(byte[] content) {
    String text = new String(content, UTF_8).strip();
    return text.startsWith("{")
        && !text.endsWith("}")
        && text.lastIndexOf('{') > text.lastIndexOf("\n}");
  }

  private static String path(JsonMappingException e) {
    return e.getPath().stream()
        .map(
            step ->
                step.getFieldName() == null
                    ? "[" + step.getIndex() + "]"
                    : "." + step.getFieldName())
        .collect(Collectors.joining())
        .replaceFirst("^\\.", "");
  }

  private static IllegalArgumentException damaged(Path file, String how, Exception cause) {
    return new IllegalArgumentException(file + " is damaged: " + how, cause);
  }
}
