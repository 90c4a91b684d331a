package dev.kvbench.internal.contract;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.KvException;
import dev.kvbench.api.Rows;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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
    bytes(() -> what, actual, expected);
  }

  static void bytes(Supplier<String> what, byte @Nullable [] actual, byte @Nullable [] expected) {
    if (!Arrays.equals(actual, expected)) {
      int same = actual == null || expected == null ? 0 : Arrays.mismatch(actual, expected);
      throw new AssertionError(
          "%s is %s, not %s%s"
              .formatted(
                  what.get(),
                  Data.show(actual),
                  Data.show(expected),
                  same < Data.MOST_SHOWN ? "" : "; they differ from byte " + same));
    }
  }

  /** Puts the circumstances, unless empty, before a broken rule or an engine's failure. */
  static void during(Supplier<String> circumstances, Runnable work) {
    try {
      work.run();
    } catch (AssertionError | KvException e) {
      String said = circumstances.get();
      if (said.isEmpty()) {
        throw e;
      }
      throw new AssertionError(said + ": " + e.getMessage(), e);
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

  static void get(UnaryOperator<byte @Nullable []> get, byte[] key, byte @Nullable [] expected) {
    during(() -> "a get of " + Data.show(key), () -> bytes("the value", get.apply(key), expected));
  }

  /** Compares a multi-get's answers with the model's. */
  static void answers(MultiGet multiGet, NavigableMap<byte[], byte[]> model, List<byte[]> keys) {
    during(
        () -> "a multi-get of " + keys.size() + " keys",
        () -> {
          List<byte @Nullable []> answers = multiGet.apply(keys);
          for (int i = 0; i < keys.size(); i++) {
            int at = i;
            bytes(
                () -> "answer " + at + ", for " + Data.show(keys.get(at)) + ",",
                answers.get(i),
                model.get(keys.get(i)));
          }
        });
  }

  /** The call of a store or of a snapshot. */
  interface MultiGet {
    List<byte @Nullable []> apply(List<byte[]> keys);
  }

  /** Seeks, reads up to {@code total} rows in pages, and compares them with the model's. */
  static void rows(
      Cursor cursor, NavigableMap<byte[], byte[]> model, byte[] from, int total, int pageRows) {
    rows(cursor, model.tailMap(from, true).entrySet().iterator(), from, total, pageRows);
  }

  static void rows(
      Cursor cursor,
      Iterator<Map.Entry<byte[], byte[]>> expected,
      byte[] target,
      int total,
      int pageRows) {
    during(
        () ->
            (target.length == 0 ? "a read from the start" : "a seek to " + Data.show(target))
                + (pageRows == Integer.MAX_VALUE ? "" : " with a limit of " + pageRows),
        () -> {
          Rows rows = new Rows();
          for (int seen = 0; seen < total; seen += rows.size()) {
            int limit = Math.min(pageRows, total - seen);
            int count =
                seen == 0 ? cursor.seek(Bytes.of(target), limit, rows) : cursor.next(limit, rows);
            if (count == 0) {
              bytes("key " + seen, null, expected.hasNext() ? expected.next().getKey() : null);
              return;
            }
            page(rows, limit, seen, expected);
          }
        });
  }

  private static void page(
      Rows rows, int limit, int before, Iterator<Map.Entry<byte[], byte[]>> expected) {
    that(rows.size() <= limit, "a page has " + rows.size() + " rows, and its limit was " + limit);
    int count = 0;
    for (; rows.next(); count++) {
      int number = before + count;
      Map.Entry<byte[], byte[]> row = expected.hasNext() ? expected.next() : null;
      byte[] key = rows.key().toArray();
      bytes(() -> "key " + number, key, row == null ? null : row.getKey());
      bytes(
          () -> "the value of " + Data.show(key),
          rows.value().toArray(),
          row == null ? null : row.getValue());
    }
    equal("the number of rows in a page", count, rows.size());
  }
}
