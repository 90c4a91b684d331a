package dev.kvbench.engine.rocksdb.internal;

import java.util.LinkedHashMap;
import java.util.Map;

/** One of RocksDB's options, with its name and value as RocksDB spells them. */
record Option(Section section, String name, String value) {
  static final String NONE = "nullptr";

  /** The three groups of options. */
  enum Section {
    DATABASE,
    FAMILY,
    TABLE
  }

  Option with(String other) {
    return new Option(section, name, other);
  }

  /** Returns whether the value names no object and no text. */
  boolean isUnset() {
    return value.isEmpty() || value.equals(NONE);
  }

  /** Returns whether the value is a group such as {@code {level=3;strategy=0}}. */
  boolean isGroup() {
    return value.startsWith("{") && value.endsWith("}");
  }

  /** Returns the fields of a group, whose values may be groups again. */
  Map<String, String> fields() {
    Map<String, String> fields = new LinkedHashMap<>();
    int depth = 0;
    int start = 1;
    for (int at = 1; at < value.length(); at++) {
      char next = value.charAt(at);
      if (at == value.length() - 1 || (next == ';' && depth == 0)) {
        String[] pair = value.substring(start, at).split("=", 2);
        if (pair.length == 2) {
          fields.put(pair[0].strip(), pair[1].strip());
        } else if (!pair[0].isBlank()) {
          throw OwnOption.refusal(name, value);
        }
        start = at + 1;
      }
      depth += next == '{' ? 1 : next == '}' ? -1 : 0;
    }
    return fields;
  }
}
