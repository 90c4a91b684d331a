package dev.kvbench.agent.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Space;
import dev.kvbench.internal.trace.TraceListener;
import dev.kvbench.internal.trace.Value;
import java.util.ArrayList;
import java.util.List;

/** A trace as text, in the words that the test applications print. */
final class Transcript implements TraceListener {
  final List<Space> spaces = new ArrayList<>();
  final List<String> lines = new ArrayList<>();
  final List<String> notes = new ArrayList<>();
  final List<String> options = new ArrayList<>();

  @Override
  public void space(Space space) {
    spaces.add(space);
  }

  @Override
  public void options(String store, String text) {
    options.add(text);
  }

  @Override
  public void row(int space, Bytes key, Value value) {
    lines.add("ROW " + spaces.get(space).family() + " " + text(key) + " " + text(value.bytes()));
  }

  @Override
  public void event(Event event) {
    String rest =
        switch (event.kind) {
          case GET -> " " + event.value.size();
          case PUT, MERGE -> " " + text(event.value.bytes());
          case DELETE -> "";
          case DELETE_RANGE -> " " + text(event.upper);
          case WALK ->
              " [%s,%s) %d".formatted(text(event.lower), text(event.upper), event.rows)
                  + (event.backward ? " back" : "")
                  + (event.exhausted ? " end" : "");
        };
    String family = spaces.get(event.space).family();
    lines.add(
        event.kind + " " + family + " " + text(event.key) + rest + (event.joined ? " +" : ""));
  }

  @Override
  public void note(String sentence) {
    notes.add(sentence);
  }

  private static String text(Bytes bytes) {
    return new String(bytes.toArray(), UTF_8);
  }
}
