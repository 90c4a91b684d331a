package dev.kvbench.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.formats.Columns.Column;
import dev.kvbench.internal.trace.BadTrace;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Limits;
import dev.kvbench.internal.trace.Value;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the CSV that users write from their logs. docs/traces.md has its columns. */
final class PlainCsv implements CsvFile.Format {
  private static final String[] OPERATION = {"op", "operation"};
  private static final String[] KEY = {"key", "key_hex"};
  private static final String REVERSE_SCAN = "reverse-scan";
  private static final int ASSUMED_SIZE = 100;

  /** A positive exponent is refused: a spreadsheet that writes one has rounded the time away. */
  private static final Pattern NUMBER = Pattern.compile("\\d{1,19}(\\.\\d{0,30})?([eE]-\\d{1,2})?");

  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ISO_DATE_TIME.withZone(ZoneOffset.UTC);

  private final Import to;
  private final Columns columns;
  private final boolean decimalComma;
  private final Column operation;
  private final Column key;
  private final Column value;
  private final Column size;
  private final Column found;
  private final Column end;
  private final Column rows;
  private final Column time;
  private final Column thread;
  private final Column family;
  private final Column batch;
  private String lastBatch = "";

  /** Spreadsheets part fields with semicolons where the decimal mark is a comma. */
  PlainCsv(Columns columns, boolean decimalComma, Import to) {
    this.decimalComma = decimalComma;
    this.to = to;
    this.columns = columns;
    operation = columns.take(OPERATION);
    key = columns.take(KEY);
    value = columns.take("value", "value_hex");
    size = columns.take("size", "value_size");
    found = columns.take("found");
    end = columns.take("end", "end_hex");
    rows = columns.take("rows");
    time = columns.take("time", "timestamp", "time_ms", "time_us", "time_ns");
    thread = columns.take("thread");
    family = columns.take("family");
    batch = columns.take("batch");
    if (!columns.unused().isEmpty()) {
      to.note(
          columns.unused().stream()
              .map(Names::quote)
              .collect(Collectors.joining(", ", "These columns are not used: ", ".")));
    }
    if (!time.present()) {
      to.note(Import.NO_TIMES);
    }
  }

  static boolean recognises(Columns columns) {
    return columns.has(OPERATION) && columns.has(KEY);
  }

  @Override
  public String name() {
    return "CSV";
  }

  @Override
  public void line(List<String> line) {
    columns.checkNotLonger(line);
    String name = Names.normalise(operation.of(line));
    Event event = to.next(kind(name));
    key(key, line, event.key);
    switch (event.kind) {
      case GET -> event.value.sized(answer(line));
      case PUT, MERGE -> value(line, event.value);
      case DELETE -> {}
      case DELETE_RANGE -> key(end, line, event.upper);
      case WALK -> walk(line, event, name.equals(REVERSE_SCAN));
    }
    if (event.key.length() == 0
        && event.kind != Kind.WALK
        && (event.kind != Kind.DELETE_RANGE || event.upper.length() == 0)) {
      throw new BadTrace(key.name() + " is empty");
    }
    event.thread = to.thread(thread.of(line));
    String call = batch.of(line);
    to.add(
        family.of(line),
        time.present() ? micros(line) : 0,
        !call.isEmpty() && call.equals(lastBatch));
    lastBatch = call;
  }

  private Kind kind(String name) {
    return switch (name) {
      case "get", "read" -> Kind.GET;
      case "put", "set", "write", "insert", "update" -> Kind.PUT;
      case "delete", "del", "remove" -> Kind.DELETE;
      case "merge", "append" -> Kind.MERGE;
      case "delete-range" -> Kind.DELETE_RANGE;
      case "scan", REVERSE_SCAN -> Kind.WALK;
      default ->
          throw operation.refusal(
              "get, put, delete, merge, delete-range, scan or reverse-scan", name);
    };
  }

  private int answer(List<String> line) {
    return switch (Names.normalise(found.of(line))) {
      case "false", "no", "0" -> Value.ABSENT;
      case "true", "yes", "1", "" ->
          !value.of(line).isEmpty()
              ? bytes(value, line).length
              : size.of(line).isEmpty()
                  ? Value.UNKNOWN
                  : (int) size.number(line, Limits.VALUE_BYTES);
      default -> throw found.refusal("true or false", found.of(line));
    };
  }

  private void value(List<String> line, Value into) {
    if (value.present() && (!value.of(line).isEmpty() || size.of(line).isEmpty())) {
      byte[] bytes = bytes(value, line);
      into.wrap(bytes, 0, bytes.length);
    } else if (size.present()) {
      to.note("Where the file has a size and no value, the value is made up.");
      into.sized((int) size.number(line, Limits.VALUE_BYTES));
    } else {
      to.note(
          "The file has neither values nor sizes, so values of "
              + ASSUMED_SIZE
              + " bytes are made up.");
      into.sized(ASSUMED_SIZE);
    }
  }

  private void walk(List<String> line, Event event, boolean backward) {
    key(end, line, backward ? event.lower : event.upper);
    (backward ? event.upper : event.lower).wrap(event.key.array(), 0, 0);
    event.backward = backward;
    event.rows =
        rows.of(line).isEmpty() ? Event.UNKNOWN_ROWS : rows.number(line, Integer.MAX_VALUE);
    event.exhausted = event.rows == 0;
  }

  private long micros(List<String> line) {
    String text = decimalComma ? time.of(line).replace(',', '.') : time.of(line);
    int digits =
        switch (time.name()) {
          case "time_ns" -> -3;
          case "time_us" -> 0;
          case "time_ms" -> 3;
          default -> 6;
        };
    try {
      if (!NUMBER.matcher(text).matches()) {
        return ChronoUnit.MICROS.between(
            Instant.EPOCH, DATE.parse(text.replace(' ', 'T'), Instant::from));
      }
      BigDecimal micros = new BigDecimal(text).movePointRight(digits);
      // As seconds this is the year 5138, and as milliseconds 1973: the unit is a finer one.
      if (micros.doubleValue() >= 1e17) {
        throw new BadTrace(
            time.name()
                + " is too large at "
                + text
                + "; name its unit with the column time_ms, time_us or time_ns");
      }
      return micros.longValue();
    } catch (DateTimeException | ArithmeticException e) {
      throw time.refusal("a number such as 12.5 or a date such as 2026-01-31T12:00:00.250Z", text);
    }
  }

  private static void key(Column column, List<String> line, Bytes into) {
    byte[] bytes = bytes(column, line);
    into.wrap(bytes, 0, Limits.check("the length of a key", bytes.length, Limits.KEY_BYTES));
  }

  private static byte[] bytes(Column column, List<String> line) {
    if (!column.name().endsWith("_hex")) {
      return column.of(line).getBytes(UTF_8);
    }
    String text = column.of(line);
    try {
      return HexFormat.of().parseHex(text.startsWith("0x") ? text.substring(2) : text);
    } catch (IllegalArgumentException e) {
      throw column.refusal("pairs of hex digits", text);
    }
  }
}
