package dev.kvbench.engine.plugin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.spi.OptionText;
import java.util.LinkedHashMap;
import java.util.Map;

/** The {@code NAME=VALUE} text in which options, descriptions and counters cross. */
final class Lines {
  private Lines() {}

  static byte[] encode(Map<String, String> values) {
    StringBuilder text = new StringBuilder();
    values.forEach(
        (name, value) -> {
          if (value.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                name + " cannot hold a control character: " + OptionText.quote(value));
          }
          text.append(name).append('=').append(value).append('\n');
        });
    return terminated(text.toString());
  }

  static byte[] terminated(String text) {
    return (text + '\0').getBytes(UTF_8);
  }

  static Map<String, String> decode(String text) {
    Map<String, String> values = new LinkedHashMap<>();
    text.lines()
        .map(line -> line.split("=", 2))
        .filter(parts -> parts.length == 2)
        .forEach(parts -> values.put(parts[0].strip(), parts[1].strip()));
    return values;
  }
}
