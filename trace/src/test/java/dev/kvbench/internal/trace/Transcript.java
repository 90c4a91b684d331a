package dev.kvbench.internal.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kvbench.api.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** All that a trace holds, as a line for each thing. */
final class Transcript implements TraceListener {
  final List<String> lines = new ArrayList<>();
  final List<String> notes = new ArrayList<>();

  static Transcript of(byte[] trace) throws IOException {
    Transcript transcript = new Transcript();
    TraceReader.read(new ByteArrayInputStream(trace), transcript);
    return transcript;
  }

  static Bytes bytes(String text) {
    return Bytes.of(text.getBytes(ISO_8859_1));
  }

  /** Returns the operations without their times. */
  List<String> operations() {
    return lines.stream()
        .filter(line -> line.contains("@"))
        .map(line -> line.substring(0, line.lastIndexOf(" @")))
        .toList();
  }

  @Override
  public void space(Space space) {
    lines.add(space.toString());
  }

  @Override
  public void options(String store, String text) {
    lines.add("options " + store + " " + text);
  }

  @Override
  public void row(int space, Bytes key, Value value) {
    lines.add("row " + space + " " + text(key) + " " + text(value));
  }

  @Override
  public void lacksRows() {
    lines.add("lacks rows");
  }

  @Override
  public void note(String sentence) {
    notes.add(sentence);
  }

  @Override
  public void event(Event e) {
    String rest =
        switch (e.kind) {
          case GET, PUT, MERGE -> " " + text(e.value);
          case DELETE -> "";
          case DELETE_RANGE -> " " + text(e.upper);
          case WALK ->
              " ["
                  + text(e.lower)
                  + ","
                  + text(e.upper)
                  + ") "
                  + e.backward
                  + " "
                  + e.rows
                  + " "
                  + e.exhausted;
        };
    lines.add(
        e.kind
            + " "
            + e.space
            + " "
            + text(e.key)
            + rest
            + (e.joined ? " &" : "")
            + " @"
            + e.micros
            + "/"
            + e.thread);
  }

  private static String text(Value value) {
    return value.hasBytes()
        ? text(value.bytes())
        : "#"
            + value.size()
            + (value.compressedPercent() < 0 ? "" : " " + value.compressedPercent() + "%");
  }

  private static String text(Bytes bytes) {
    return new String(bytes.toArray(), ISO_8859_1);
  }
}
