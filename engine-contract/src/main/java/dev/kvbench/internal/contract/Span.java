package dev.kvbench.internal.contract;

import dev.kvbench.api.Direction;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.internal.Names;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.Stream;

/** A range of keys, and what it means in a map. */
final class Span {
  static final Span ALL = between(Data.EMPTY, Data.EMPTY);

  private final KeyRange range;
  private final byte[] from;
  private final byte[] to;

  private Span(KeyRange range) {
    this.range = range;
    this.from = range.from().toArray();
    this.to = range.to().toArray();
  }

  /** Takes the bounds in either order, unless one is empty and so open. */
  static Span between(byte[] one, byte[] other) {
    boolean ordered = other.length == 0 || Arrays.compareUnsigned(one, other) <= 0;
    return new Span(ordered ? KeyRange.of(one, other) : KeyRange.of(other, one));
  }

  static Span prefix(byte[] prefix) {
    return new Span(KeyRange.prefix(prefix));
  }

  KeyRange range() {
    return range;
  }

  /** Returns a view of the rows in this range. */
  NavigableMap<byte[], byte[]> in(NavigableMap<byte[], byte[]> model) {
    return to.length == 0 ? model.tailMap(from, true) : model.subMap(from, true, to, false);
  }

  /** Turns a cursor to this range, and expects all the model's rows there and then the end. */
  void expectRows(
      RangeCursor cursor, Direction direction, NavigableMap<byte[], byte[]> model, int pageRows) {
    expectRows(cursor, direction, model, Data.EMPTY, Integer.MAX_VALUE, pageRows);
  }

  /** Turns a cursor to this range, seeks to {@code target} and expects up to so many rows. */
  void expectRows(
      RangeCursor cursor,
      Direction direction,
      NavigableMap<byte[], byte[]> model,
      byte[] target,
      int total,
      int pageRows) {
    int sign = direction == Direction.FORWARD ? 1 : -1;
    Stream<Map.Entry<byte[], byte[]>> expected =
        (sign > 0 ? in(model) : in(model).descendingMap())
            .entrySet().stream()
                .filter(
                    row ->
                        target.length == 0
                            || sign * Arrays.compareUnsigned(row.getKey(), target) >= 0);
    Expect.during(
        () -> Names.of(direction) + " over " + this,
        () ->
            Expect.rows(
                cursor.over(range, direction), expected.iterator(), target, total, pageRows));
  }

  @Override
  public String toString() {
    return "[%s, %s)"
        .formatted(
            from.length == 0 ? "the start" : Data.show(from),
            to.length == 0 ? "the end" : Data.show(to));
  }
}
