package dev.kvbench.internal.report.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.report.model.Formats;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Splits benchtool's CSV into rows, as benchtool wrote it or as a spreadsheet saved it again. */
final class BenchtoolCsv {
  private static final List<String> REQUIRED =
      List.of("engine", "operation", "ops_per_sec", "duration_sec");
  private static final int MOST_MEBIBYTES = 16;
  private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');

  /** The columns that a short ITER row has one place too early, and the one before them. */
  private static final List<String> SHIFTED =
      List.of(
          """
          max_us peak_rss_mb peak_vms_mb disk_read_mb disk_write_mb cpu_user_sec cpu_sys_sec cpu_percent
          db_size_mb write_amp read_amp space_amp workload pattern threads num_operations batch_size
          key_size value_size range_size sync_enabled"""
              .split("\\s"));

  private final Path file;
  private final Map<String, Map<String, String>> cellsByPlace = new LinkedHashMap<>();
  private List<String> header = List.of();

  private BenchtoolCsv(Path file) {
    this.file = file;
  }

  static List<BenchtoolRow> read(Path file, byte[] content) throws IOException {
    if (content.length > MOST_MEBIBYTES << 20) {
      throw new IllegalArgumentException(
          file
              + " is not JSON, and is over the limit of "
              + MOST_MEBIBYTES
              + " MiB for benchtool's CSV");
    }
    String text = new String(content, UTF_8).replace("\uFEFF", "");
    BenchtoolCsv csv = new BenchtoolCsv(file);
    char delimiter = csv.delimiter(text);
    CSVFormat format =
        CSVFormat.DEFAULT.builder().setDelimiter(delimiter).setIgnoreSurroundingSpaces(true).get();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord line : parser) {
        csv.add(
            file + ", line " + parser.getCurrentLineNumber(),
            line.stream().map(BenchtoolCsv::trim).toList());
      }
    } catch (UncheckedIOException e) {
      throw new IllegalArgumentException(
          file + " is damaged: " + requireNonNull(e.getCause()).getMessage(), e);
    }
    List<String> cells =
        csv.cellsByPlace.values().stream().flatMap(row -> row.values().stream()).toList();
    DecimalMark mark =
        DecimalMark.of(cells, delimiter == ';' ? DecimalMark.COMMA : DecimalMark.POINT);
    return csv.cellsByPlace.entrySet().stream()
        .map(row -> new BenchtoolRow(row.getKey(), row.getValue(), mark))
        .toList();
  }

  /** The delimiter is the one that makes some line a header. */
  private char delimiter(String text) {
    for (char delimiter : DELIMITERS) {
      String splitter = Pattern.quote(String.valueOf(delimiter));
      if (text.lines()
          .anyMatch(
              line ->
                  names(List.of(line.replace("\"", "").split(splitter))).containsAll(REQUIRED))) {
        return delimiter;
      }
    }
    if (text.isBlank()) {
      throw new IllegalArgumentException(file + " is empty");
    }
    throw new IllegalArgumentException(
        text.contains("settledPerSecond")
            ? file + " is kvbench's own export; give the results.json of that run"
            : file
                + " is neither kvbench's results.json nor benchtool's CSV in UTF-8: no line has the columns "
                + String.join(", ", REQUIRED));
  }

  private void add(String place, List<String> fields) {
    if (names(fields).containsAll(REQUIRED)) {
      // Files that were joined repeat their header.
      header = names(fields);
      return;
    }
    if (header.isEmpty()
        || fields.stream().allMatch(String::isEmpty)
        || fields.get(0).startsWith("#")) {
      return;
    }
    Map<String, String> cells = new HashMap<>();
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).isEmpty()) {
        continue;
      }
      if (i >= header.size()) {
        throw wrongLength(place, fields, "");
      }
      if (!header.get(i).isEmpty() && cells.put(header.get(i), fields.get(i)) != null) {
        throw new IllegalArgumentException(
            file + " has two columns named " + Names.quote(header.get(i)));
      }
    }
    // An ITER row has no latencies, so a lone maximum is its RSS. The row's length cannot tell,
    // because a spreadsheet pads it.
    boolean early =
        "ITER".equalsIgnoreCase(cells.get("operation"))
            && cells.containsKey("max_us")
            && !cells.containsKey("avg_latency_us");
    int needed =
        Stream.concat(REQUIRED.stream(), SHIFTED.stream())
                .mapToInt(header::indexOf)
                .max()
                .orElseThrow()
            + 1;
    if (fields.size() < needed - (early ? 1 : 0)) {
      throw wrongLength(place, fields, "; is the file cut off?");
    }
    for (int i = SHIFTED.size() - 1; early && i >= 0; i--) {
      String before = i == 0 ? null : cells.get(SHIFTED.get(i - 1));
      cells.compute(SHIFTED.get(i), (column, late) -> before);
    }
    cellsByPlace.put(place, cells);
  }

  private IllegalArgumentException wrongLength(String place, List<String> fields, String hint) {
    return new IllegalArgumentException(
        place
            + " has "
            + Formats.count(fields.size(), "field")
            + " where the header has "
            + header.size()
            + hint);
  }

  private static List<String> names(List<String> fields) {
    return fields.stream()
        .map(name -> trim(name).toLowerCase(Locale.ROOT).replaceAll("[\\h-]+", "_"))
        .toList();
  }

  private static String trim(String field) {
    return Normalizer.normalize(field, Normalizer.Form.NFC).replace('\u00a0', ' ').strip();
  }
}
