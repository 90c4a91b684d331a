package dev.kvbench.internal.contract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Keys and values for checks, and their spelling in messages. */
final class Data {
  static final byte[] EMPTY = {};
  static final int MOST_SHOWN = 24;

  private Data() {}

  static byte[] text(String text) {
    return text.getBytes(ISO_8859_1);
  }

  /** Returns a key that sorts by its number. */
  static byte[] key(int number) {
    return text("key" + Integer.toString(10_000_000 + number).substring(1));
  }

  /** Returns bytes that do not compress. */
  static byte[] noise(long seed, int length) {
    byte[] bytes = new byte[length];
    new SplittableRandom(seed).nextBytes(bytes);
    return bytes;
  }

  static byte[] join(byte[] head, byte[] tail) {
    return ByteBuffer.allocate(head.length + tail.length).put(head).put(tail).array();
  }

  static String show(byte @Nullable [] bytes) {
    if (bytes == null) {
      return "absent";
    }
    StringBuilder shown = new StringBuilder("'");
    for (int i = 0; i < Math.min(bytes.length, MOST_SHOWN); i++) {
      boolean printable = bytes[i] >= ' ' && bytes[i] <= '~';
      shown.append(printable ? (char) bytes[i] + "" : "\\x" + HexFormat.of().toHexDigits(bytes[i]));
    }
    return shown + (bytes.length > MOST_SHOWN ? "...' (" + bytes.length + " bytes)" : "'");
  }
}
