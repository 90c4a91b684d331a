package dev.kvbench.internal.suite;

import dev.kvbench.internal.scenario.KeyPart;
import dev.kvbench.internal.scenario.KeyParts;
import dev.kvbench.internal.scenario.Parameter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads {@code key-parts} where a suite gives each part as a mapping. */
final class KeyPartsReader {
  private static final List<String> KEYS =
      Stream.concat(Stream.of("name"), KeyPart.FIELDS.stream()).toList();

  private KeyPartsReader() {}

  /** Returns the points of a sweep as a flag gives them. A list of mappings is one point. */
  static List<String> points(Yaml yaml) {
    List<Yaml> items = yaml.items();
    if (items.stream().anyMatch(item -> !item.isText() && !item.isList())) {
      return List.of(point(yaml));
    }
    return items.stream()
        .map(item -> item.isText() ? item.as(Parameter.KEY_PARTS::normalise) : point(item))
        .toList();
  }

  private static String point(Yaml list) {
    List<KeyPart> parts = list.items().stream().map(KeyPartsReader::part).toList();
    return Located.at(list.place(), () -> new KeyParts(parts).toString());
  }

  private static KeyPart part(Yaml yaml) {
    Map<String, String> fields = new HashMap<>();
    yaml.entries("field of a key part", KEYS)
        .forEach((key, value) -> fields.put(key, value.text()));
    String name = fields.remove("name");
    if (name == null) {
      throw yaml.error("a key part needs a 'name'");
    }
    return Located.at(yaml.place(), () -> KeyPart.of(name, fields));
  }
}
