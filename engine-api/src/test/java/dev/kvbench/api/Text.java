package dev.kvbench.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Keys and values as text, one character a byte. */
final class Text {
  private Text() {}

  static byte[] bytes(String text) {
    return text.getBytes(ISO_8859_1);
  }

  static String of(byte[] bytes) {
    return bytes == null ? null : new String(bytes, ISO_8859_1);
  }
}
