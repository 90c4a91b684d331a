package dev.kvbench.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.trace.BadTrace;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Limits;
import dev.kvbench.internal.trace.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What the cache traces have in common. Their times are whole seconds, so a second's requests are
 * held back and then spread over it. A paced replay would otherwise send them in one burst.
 */
final class CacheRequests {
  /** The last second that a trace may name, which keeps its microseconds within 100 years. */
  static final long LAST_SECOND = Limits.MICROS / 1_000_000 - 1;

  private static final long SECOND = 1_000_000;
  private static final int MOST_HELD_BYTES = 32 << 20;
  private static final int BYTES_BESIDE_KEY = 64;

  /** A request that was made {@code count} times. {@code keySize} is that of the real key. */
  record Request(Kind kind, String key, int keySize, int size, int thread, int count) {}

  private final Import to;
  private final boolean timed;
  private final List<Request> held = new ArrayList<>();
  private long heldBytes;
  private long second;
  private long micros;

  CacheRequests(Import to, boolean timed) {
    this.to = to;
    this.timed = timed;
    to.note(
        timed
            ? "Times are whole seconds, so each second's requests are spread evenly over it."
            : Import.NO_TIMES);
    to.note(
        "A cache trace holds sizes and no values, so values are made up. A get of size 0 is taken"
            + " as a miss. Nothing expires or is evicted.");
  }

  void add(long newSecond, Request request) {
    if (request.key().isEmpty()) {
      throw new BadTrace("the key is empty");
    }
    // A character takes at most 3 bytes.
    Limits.check("the length of a key", request.key().length(), Limits.KEY_BYTES / 3);
    if (newSecond > second || heldBytes > MOST_HELD_BYTES) {
      end();
      second = Math.max(second, newSecond);
    }
    held.add(request);
    heldBytes += BYTES_BESIDE_KEY + request.key().length();
  }

  /** Passes on what is held back. */
  void end() {
    long total = held.stream().mapToLong(Request::count).sum();
    long done = 0;
    for (Request request : held) {
      byte[] key = key(request);
      for (int i = 0; i < request.count(); i++) {
        Event event = to.next(request.kind());
        event.key.wrap(key, 0, key.length);
        event.value.sized(
            request.kind() == Kind.GET && request.size() == 0 ? Value.ABSENT : request.size());
        event.thread = request.thread();
        // A second that is too large to hold ends in a burst, and does not go back in time.
        micros = timed ? Math.max(micros, second * SECOND + done++ * SECOND / total) : 0;
        to.add("", micros, false);
      }
    }
    held.clear();
    heldBytes = 0;
  }

  private byte[] key(Request request) {
    byte[] key = request.key().getBytes(UTF_8);
    if (key.length >= request.keySize()) {
      return key;
    }
    to.note("Keys that are shorter than their stated size are padded with spaces on the right.");
    byte[] padded = Arrays.copyOf(key, request.keySize());
    Arrays.fill(padded, key.length, padded.length, (byte) ' ');
    return padded;
  }
}
