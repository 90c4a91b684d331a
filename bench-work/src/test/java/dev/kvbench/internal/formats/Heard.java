package dev.kvbench.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Space;
import dev.kvbench.internal.trace.TraceListener;
import dev.kvbench.internal.trace.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A trace in words: a line for each call, such as {@code put a=1 & delete 1:b}. */
final class Heard implements TraceListener {
  final List<String> calls = new ArrayList<>();
  final List<Long> micros = new ArrayList<>();
  final List<Integer> threads = new ArrayList<>();
  final List<Space> spaces = new ArrayList<>();
  final List<String> rows = new ArrayList<>();
  String format = "";
  String options = "";
  String notes = "";
  boolean lacksRows;
  private String call = "";

  static Heard of(byte[] file) throws IOException {
    Heard heard = new Heard();
    heard.format = Traces.read(new ByteArrayInputStream(file), heard);
    assertThat(heard.call).as("a call that is joined to nothing").isEmpty();
    return heard;
  }

  static Heard of(String text) throws IOException {
    return of(text.getBytes(UTF_8));
  }

  @Override
  public void event(Event event) {
    assertThat(event.space).isLessThan(spaces.size());
    call +=
        event.kind.name().toLowerCase(Locale.ROOT)
            + " "
            + (event.space > 0 ? event.space + ":" : "")
            + words(event.key)
            + detail(event);
    if (event.joined) {
      call += " & ";
    } else {
      calls.add(call);
      micros.add(event.micros);
      threads.add(event.thread);
      call = "";
    }
  }

  @Override
  public void space(Space space) {
    spaces.add(space);
  }

  @Override
  public void options(String store, String text) {
    options += text;
  }

  @Override
  public void row(int space, Bytes key, Value value) {
    rows.add(space + ":" + words(key) + words(value));
  }

  @Override
  public void lacksRows() {
    lacksRows = true;
  }

  @Override
  public void note(String sentence) {
    notes += sentence + "\n";
  }

  private static String detail(Event event) {
    return switch (event.kind) {
      case DELETE -> "";
      case DELETE_RANGE -> ".." + words(event.upper);
      case WALK ->
          " %s %s..%s rows %s%s"
              .formatted(
                  event.backward ? "down" : "up",
                  words(event.lower),
                  words(event.upper),
                  event.rows < 0 ? "?" : event.rows,
                  event.exhausted ? " end" : "");
      default -> words(event.value);
    };
  }

  private static String words(Value value) {
    return switch (value.size()) {
      case Value.ABSENT -> " absent";
      case Value.UNKNOWN -> "";
      default -> value.hasBytes() ? "=" + words(value.bytes()) : " #" + value.size();
    };
  }

  private static String words(Bytes bytes) {
    return new String(bytes.array(), bytes.offset(), bytes.length(), UTF_8);
  }
}
