package dev.kvbench.internal.report.render;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One chart of the HTML report.
 *
 * @param note how to read it
 * @param data what the page's script draws, as JSON
 * @param legend the contenders that a reader can hide
 * @param marks the numbers of the warnings that touch it
 */
record Chart(String title, String note, String data, List<String> legend, List<Integer> marks) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** No screen resolves more. */
  private static final int DIGITS = 4;

  static Chart of(String title, String note, Map<String, ?> data) {
    try {
      return new Chart(title, note, JSON.writeValueAsString(data), List.of(), List.of());
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  Chart withLegend(Stream<String> contenders) {
    return new Chart(title, note, data, contenders.distinct().toList(), marks);
  }

  Chart marked(List<Integer> numbers) {
    return new Chart(title, note, data, legend, numbers);
  }

  /** Returns a point without the digits that would only make the file larger. */
  static List<BigDecimal> point(double... values) {
    List<BigDecimal> point = new ArrayList<>(values.length);
    for (double value : values) {
      int scale =
          value > 0 && Double.isFinite(value)
              ? DIGITS - 1 - (int) Math.floor(Math.log10(value))
              : 0;
      point.add(BigDecimal.valueOf(Math.round(value * Math.pow(10, scale)), scale));
    }
    return point;
  }
}
