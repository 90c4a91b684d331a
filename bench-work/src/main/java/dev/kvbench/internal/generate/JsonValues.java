package dev.kvbench.internal.generate;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.kvbench.internal.scenario.Sizes;
import dev.kvbench.internal.scenario.ValueList;
import java.util.HexFormat;
import java.util.List;

/** Makes up a sample of JSON objects: the same fields in each, with ids, numbers and words. */
final class JsonValues {
  private static final int ENOUGH_VALUES = 1024;
  private static final int MOST_BYTES = 8 << 20;
  private static final long FIRST_MILLIS = 1_700_000_000_000L;
  private static final String LAST_FIELD = "\"note\":\"";
  private static final String END = "\"}";
  private static final List<String> FIELDS =
      List.of("count", "total", "updated", "status", "session", "page", "active");
  private static final List<String> WORDS =
      List.of(
          "open",
          "closed",
          "pending",
          "failed",
          "search",
          "cart",
          "checkout",
          "home",
          "account",
          "mobile",
          "desktop",
          "north",
          "south",
          "trial",
          "renewal",
          "refund");

  private JsonValues() {}

  static ValueList of(Sizes sizes, long seed) {
    SizePicker picker = new SizePicker(sizes);
    Rng rng = new Rng(seed);
    ValueList values = new ValueList(Variations.ENOUGH_BYTES);
    while (values.length() < Variations.ENOUGH_BYTES
        || (values.count() < ENOUGH_VALUES && values.length() < MOST_BYTES)) {
      values.add(object(picker.pick(rng.next()), rng).getBytes(US_ASCII));
    }
    return values;
  }

  /** Has as many fields as fit, and a note that fills the rest. */
  private static String object(int size, Rng rng) {
    StringBuilder text = new StringBuilder(size).append('{');
    for (int number = 0; ; number++) {
      int before = text.length();
      String name = FIELDS.get(number % FIELDS.size());
      text.append('"').append(name);
      if (number >= FIELDS.size()) {
        text.append(number / FIELDS.size());
      }
      text.append("\":").append(field(name, rng)).append(',');
      if (text.length() + LAST_FIELD.length() + END.length() > size) {
        text.setLength(before);
        break;
      }
    }
    text.append(LAST_FIELD);
    while (text.length() < size) {
      text.append(word(rng)).append(' ');
    }
    text.setLength(size - END.length());
    return text.append(END).toString();
  }

  private static String field(String name, Rng rng) {
    return switch (name) {
      case "count" -> Long.toString(rng.below(1L << rng.below(14)));
      case "total" -> rng.below(10_000) + "." + rng.below(100);
      case "updated" -> Long.toString(FIRST_MILLIS + rng.below(86_400_000));
      case "status" -> '"' + word(rng) + '"';
      case "session" -> '"' + HexFormat.of().toHexDigits(rng.next()) + '"';
      case "page" -> "\"/" + word(rng) + "/" + rng.below(1000) + '"';
      default -> Boolean.toString(rng.below(4) > 0);
    };
  }

  private static String word(Rng rng) {
    return WORDS.get((int) rng.below(WORDS.size()));
  }
}
