package dev.kvbench.internal.scenario;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One part of a key, written like {@code user:count=1k:size=12..24:popularity=zipfian}.
 *
 * @param count how many there are under each value of the parts before it
 * @param growsEvery after how many operations it gains a value; 0 if it does not grow
 */
public record KeyPart(String name, long count, Sizes size, Access popularity, long growsEvery)
    implements Serializable {
  /** What may follow a part's name. */
  public static final List<String> FIELDS =
      List.of(
          "count",
          "size",
          "popularity",
          "zipf-exponent",
          "hot-keys",
          "hot-operations",
          "grows-every");

  private static final int MOST_DIGITS = 18;
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_-]{1,40}");

  /** A size may have a colon of its own, so only one before a field's name divides. */
  private static final Pattern BETWEEN_FIELDS = Pattern.compile(":(?=[\\w -]++=)");

  private enum Popularity {
    UNIFORM,
    ZIPFIAN,
    HOTSPOT,
    LATEST
  }

  static KeyPart parse(String text) {
    String[] pieces = BETWEEN_FIELDS.split(text, -1);
    Map<String, String> fields = new HashMap<>();
    for (int i = 1; i < pieces.length; i++) {
      String[] halves = pieces[i].split("=", 2);
      String field = Names.normalise(halves[0]);
      if (!FIELDS.contains(field)) {
        throw Names.unknown("field of a key part", field, FIELDS);
      }
      if (fields.put(field, halves[1].strip()) != null) {
        throw new IllegalArgumentException("a key part's " + field + " is given twice");
      }
    }
    return of(pieces[0].strip(), fields);
  }

  /** Reads a part from its {@link #FIELDS}. */
  public static KeyPart of(String name, Map<String, String> fields) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "a key part starts with a name of one word, as in 'user:count=1k:size=12..24', unlike "
              + Names.quote(name));
    }
    try {
      String count = fields.get("count");
      String size = fields.get("size");
      String every = fields.get("grows-every");
      if (count == null || size == null) {
        throw new IllegalArgumentException("it needs a count and a size");
      }
      return new KeyPart(
          name,
          Quantities.count("count", count, 1, Parameter.MOST_COUNT),
          Parameter.keySizes("size", size),
          popularity(fields, every != null),
          every == null ? 0 : Quantities.count("grows-every", every, 1, Parameter.MOST_COUNT));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "key part " + Names.quote(name) + ": " + e.getMessage(), e);
    }
  }

  private static Access popularity(Map<String, String> fields, boolean grows) {
    String name = fields.getOrDefault("popularity", grows ? "latest" : "uniform");
    KeyPattern pattern =
        KeyPattern.valueOf(Names.parse("popularity", Popularity.class, name).name());
    if (grows && pattern != KeyPattern.LATEST && pattern != KeyPattern.UNIFORM) {
      throw new IllegalArgumentException("it grows, so its popularity is latest or uniform");
    }
    Values values = Values.NONE;
    for (Parameter each :
        List.of(Parameter.ZIPF_EXPONENT, Parameter.HOT_KEYS, Parameter.HOT_OPERATIONS)) {
      String text = fields.get(each.key());
      if (text != null && !shape(pattern).contains(each)) {
        throw new IllegalArgumentException(
            each.key() + " does not apply to the popularity " + Names.of(pattern));
      }
      values = text == null ? values : values.with(each, text);
    }
    return ScenarioBuilder.access(pattern, values);
  }

  private static List<Parameter> shape(KeyPattern pattern) {
    return switch (pattern) {
      case UNIFORM -> List.of();
      case HOTSPOT -> List.of(Parameter.HOT_KEYS, Parameter.HOT_OPERATIONS);
      default -> List.of(Parameter.ZIPF_EXPONENT);
    };
  }

  /** Returns whether it gains values as the operations go on. */
  public boolean grows() {
    return growsEvery > 0;
  }

  /** Returns how many decimal digits it starts with. A time fills its part with them. */
  public int digits() {
    return grows() ? Math.min(size.min(), MOST_DIGITS) : KeyFormat.DECIMAL.leastSize(count);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(name + ":count=" + count + ":size=" + size);
    if (popularity.pattern() != (grows() ? KeyPattern.LATEST : KeyPattern.UNIFORM)) {
      text.append(":popularity=").append(Names.of(popularity.pattern()));
    }
    Map<Parameter, Double> numbers =
        Map.of(
            Parameter.ZIPF_EXPONENT, popularity.zipfExponent(),
            Parameter.HOT_KEYS, popularity.hotKeys(),
            Parameter.HOT_OPERATIONS, popularity.hotOperations());
    for (Parameter each : shape(popularity.pattern())) {
      String number = Quantities.plain(requireNonNull(numbers.get(each)));
      if (!number.equals(each.initial())) {
        text.append(':').append(each.key()).append('=').append(number);
      }
    }
    return text + (grows() ? ":grows-every=" + growsEvery : "");
  }
}
