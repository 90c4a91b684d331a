package dev.kvbench.internal.contract;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Rows;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Assertions whose messages tell an engine's author what went wrong. */
final class Expect {
  private Expect() {}

  static void that(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }

  static void equal(String what, @Nullable Object actual, @Nullable Object expected) {
    that(Objects.equals(actual, expected), what + " is " + actual + ", not " + expected);
  }

  static void bytes(String what, byte @Nullable [] actual, byte @Nullable [] expected) {
    if (!Arrays.equals(actual, expected)) {
      throw new AssertionError(what + " is " + Data.show(actual) + ", not " + Data.show(expected));
    }
  }

  /** Expects an error of that type whose message holds {@code words}. */
  static void refusal(Class<? extends RuntimeException> type, String words, Runnable call) {
    String wanted = "expected " + type.getSimpleName() + " saying '" + words + "', but got ";
    try {
      call.run();
    } catch (RuntimeException e) {
      if (type.isInstance(e) && String.valueOf(e.getMessage()).contains(words)) {
        return;
      }
      throw new AssertionError(wanted + e, e);
    }
    throw new AssertionError(wanted + "no error");
  }

  /** Seeks, reads up to {@code total} rows in pages, and compares them with the model's. */
  static void rows(
      Cursor cursor, NavigableMap<byte[], byte[]> model, byte[] from, int total, int pageRows) {
    Iterator<Map.Entry<byte[], byte[]>> expected = model.tailMap(from, true).entrySet().iterator();
    String place = " after a seek to " + Data.show(from);
    Rows rows = new Rows();
    for (int seen = 0; seen < total; ) {
      int limit = Math.min(pageRows, total - seen);
      int count = seen == 0 ? cursor.seek(Bytes.of(from), limit, rows) : cursor.next(limit, rows);
      that(count <= limit, "a page has " + count + " rows, and its limit was " + limit);
      if (count == 0) {
        bytes("key " + seen + place, null, expected.hasNext() ? expected.next().getKey() : null);
        return;
      }
      int end = seen + count;
      for (; rows.next(); seen++) {
        byte[] key = rows.key().toArray();
        bytes("key " + seen + place, key, expected.hasNext() ? expected.next().getKey() : null);
        bytes("the row " + Data.show(key) + place, rows.value().toArray(), model.get(key));
      }
      equal("the number of rows read" + place, seen, end);
    }
  }
}
