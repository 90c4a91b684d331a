package dev.kvbench.internal.formats;

import dev.kvbench.internal.formats.Columns.Column;
import dev.kvbench.internal.trace.BadTrace;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Limits;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads Twitter's cache traces (github.com/twitter/cache-trace), which have no header. */
final class TwitterTrace implements CsvFile.Format {
  private static final int FIELDS = 7;
  private static final Column SECONDS = new Column("the time", 0);
  private static final Column KEY = new Column("the key", 1);
  private static final Column KEY_SIZE = new Column("the key size", 2);
  private static final Column SIZE = new Column("the value size", 3);
  private static final Column CLIENT = new Column("the client", 4);
  private static final Column OPERATION = new Column("the operation", 5);
  private static final Map<String, Kind> KINDS =
      Map.ofEntries(
          Map.entry("get", Kind.GET),
          Map.entry("gets", Kind.GET),
          Map.entry("set", Kind.PUT),
          Map.entry("add", Kind.PUT),
          Map.entry("replace", Kind.PUT),
          Map.entry("cas", Kind.PUT),
          Map.entry("incr", Kind.PUT),
          Map.entry("decr", Kind.PUT),
          Map.entry("append", Kind.MERGE),
          Map.entry("prepend", Kind.MERGE),
          Map.entry("delete", Kind.DELETE));

  private final Import to;
  private final CacheRequests requests;

  TwitterTrace(Import to) {
    this.to = to;
    this.requests = new CacheRequests(to, true);
    to.note(
        "Each client counts as a thread. The operations add, replace, cas, incr and decr are taken as"
            + " puts that succeed, and append and prepend as merges.");
  }

  static boolean recognises(List<String> first) {
    return first.size() >= FIELDS
        && KINDS.containsKey(first.get(OPERATION.index()).strip().toLowerCase(Locale.ROOT));
  }

  @Override
  public String name() {
    return "Twitter";
  }

  @Override
  public void line(List<String> line) {
    if (line.size() < FIELDS) {
      throw new BadTrace("it has " + line.size() + " fields, and Twitter's format has " + FIELDS);
    }
    Kind kind = KINDS.get(OPERATION.of(line).toLowerCase(Locale.ROOT));
    if (kind == null) {
      throw OPERATION.refusal("one of memcached's, such as get or set", OPERATION.of(line));
    }
    requests.add(
        SECONDS.number(line, CacheRequests.LAST_SECOND),
        new CacheRequests.Request(
            kind,
            KEY.of(line),
            (int) KEY_SIZE.number(line, Limits.KEY_BYTES),
            (int) SIZE.number(line, Limits.VALUE_BYTES),
            to.thread(CLIENT.of(line)),
            1));
  }

  @Override
  public void end() {
    requests.end();
  }
}
