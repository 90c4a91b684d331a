package dev.kvbench.internal.report.render;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * One chart of the HTML report.
 *
 * @param note how to read it
 * @param data what the page's script draws, as JSON
 */
record Chart(String title, String note, String data) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final MathContext AS_FINE_AS_A_SCREEN = new MathContext(4);

  static Chart of(String title, String note, Map<String, ?> data) {
    try {
      return new Chart(title, note, JSON.writeValueAsString(data));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a point without the digits that would only make the file larger. */
  static List<BigDecimal> point(double... values) {
    return Arrays.stream(values)
        .mapToObj(each -> new BigDecimal(Double.isFinite(each) ? each : 0, AS_FINE_AS_A_SCREEN))
        .toList();
  }
}
