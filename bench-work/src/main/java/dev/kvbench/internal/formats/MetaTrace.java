package dev.kvbench.internal.formats;

import dev.kvbench.internal.formats.Columns.Column;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Limits;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Reads Meta's cache traces, in the kvcache format of CacheLib. The order of the columns varies.
 */
final class MetaTrace implements CsvFile.Format {
  private static final int MOST_REPEATS = 1_000_000;

  private final Columns columns;
  private final Column seconds;
  private final Column key;
  private final Column keySize;
  private final Column operation;
  private final Column count;
  private final Column size;
  private final CacheRequests requests;

  MetaTrace(Columns columns, Import to) {
    this.columns = columns;
    seconds = columns.take("op_time");
    key = columns.take("key");
    keySize = columns.take("key_size");
    operation = columns.take("op");
    count = columns.take("op_count");
    size = columns.take("size");
    requests = new CacheRequests(to, seconds.present());
    to.note("Meta's trace holds no threads. A line counts op_count times, and leases are ignored.");
  }

  static boolean recognises(Columns columns) {
    return Stream.of("key", "key_size", "op", "op_count", "size").allMatch(columns::has);
  }

  @Override
  public String name() {
    return "Meta";
  }

  @Override
  public void line(List<String> line) {
    columns.checkNotLonger(line);
    Kind kind =
        switch (operation.of(line).toUpperCase(Locale.ROOT)) {
          case "GET", "GET_LEASE" -> Kind.GET;
          case "SET", "SET_LEASE" -> Kind.PUT;
          case "DELETE" -> Kind.DELETE;
          default ->
              throw operation.refusal(
                  "GET, GET_LEASE, SET, SET_LEASE or DELETE", operation.of(line));
        };
    requests.add(
        seconds.present() ? seconds.number(line, CacheRequests.LAST_SECOND) : 0,
        new CacheRequests.Request(
            kind,
            key.of(line),
            (int) keySize.number(line, Limits.KEY_BYTES),
            (int) size.number(line, Limits.VALUE_BYTES),
            0,
            (int) count.number(line, MOST_REPEATS)));
  }

  @Override
  public void end() {
    requests.end();
  }
}
