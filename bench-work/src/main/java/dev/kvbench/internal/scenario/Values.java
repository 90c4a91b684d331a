package dev.kvbench.internal.scenario;

import dev.kvbench.api.internal.Names;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Checked values of parameters. A parameter with several is a sweep. */
public record Values(Map<Parameter, List<String>> given) {
  /** No values at all. */
  public static final Values NONE = new Values(Map.of());

  /** Fixes the order of the parameters. */
  public Values {
    given = Collections.unmodifiableMap(new TreeMap<>(given));
  }

  /** Returns these values with one more, which is checked. */
  public Values with(Parameter parameter, String text) {
    return with(parameter, List.of(text));
  }

  /** Returns these values with a sweep, which is checked. */
  public Values with(Parameter parameter, List<String> texts) {
    if (texts.isEmpty()) {
      throw new IllegalArgumentException(parameter.key() + " needs a value");
    }
    Map<Parameter, List<String>> more = new HashMap<>(given);
    more.put(parameter, texts.stream().map(parameter::normalise).distinct().toList());
    return new Values(more);
  }

  /**
   * Returns these values with {@code top} laid over them. A count on top displaces a time below and
   * the reverse, though the key space that the displaced count implied is kept. So do the user's
   * own values and generated ones. Keys on top displace a ratio of data to memory.
   */
  public Values under(Values top) {
    Map<Parameter, List<String>> merged = new HashMap<>(given);
    if (top.has(Parameter.OPERATIONS)) {
      merged.remove(Parameter.DURATION);
    }
    List<String> displaced =
        top.has(Parameter.DURATION) ? merged.remove(Parameter.OPERATIONS) : null;
    if (displaced != null && !top.has(Parameter.OPERATIONS)) {
      merged.putIfAbsent(Parameter.KEYS, displaced);
    }
    if (top.has(Parameter.VALUES_FROM)) {
      merged.remove(Parameter.VALUES);
      merged.remove(Parameter.VALUE_SIZE);
    }
    if (top.has(Parameter.VALUES)) {
      merged.remove(Parameter.VALUES_FROM);
    }
    if (top.has(Parameter.KEYS)) {
      merged.remove(Parameter.DATA_TO_MEMORY);
    }
    merged.putAll(top.given);
    return new Values(merged);
  }

  /** Returns these values at one point of their sweep. */
  public Values at(Values point) {
    Map<Parameter, List<String>> chosen = new HashMap<>(given);
    chosen.replaceAll((parameter, texts) -> point.given.getOrDefault(parameter, texts));
    return new Values(chosen);
  }

  /** Returns only the values of the parameters that pass the test. */
  public Values only(Predicate<Parameter> test) {
    Map<Parameter, List<String>> kept = new HashMap<>(given);
    kept.keySet().removeIf(test.negate());
    return new Values(kept);
  }

  /** Returns whether a value was given. */
  public boolean has(Parameter parameter) {
    return given.containsKey(parameter);
  }

  /** Returns the first value that was given, else the default, if there is one. */
  public Optional<String> find(Parameter parameter) {
    List<String> texts = given.get(parameter);
    if (texts == null
        && parameter == Parameter.PATTERN
        && keyParts().filter(KeyParts::hasPopularity).isPresent()) {
      return Optional.of(Names.of(KeyPattern.PARTS));
    }
    return Optional.ofNullable(texts == null ? parameter.initial() : texts.get(0));
  }

  /** Returns the multiple of a trace's own pace, or 0 for full speed. */
  public double speed() {
    String speed = find(Parameter.SPEED).orElseThrow();
    return speed.equals("max") ? 0 : Double.parseDouble(speed.replace("x", ""));
  }

  /** Returns the value of a parameter that is a count. */
  public long count(Parameter parameter) {
    return Long.parseLong(find(parameter).orElseThrow());
  }

  double number(Parameter parameter) {
    return Double.parseDouble(find(parameter).orElseThrow());
  }

  /** Returns the value of a parameter that is true or false. */
  public boolean flag(Parameter parameter) {
    return Boolean.parseBoolean(find(parameter).orElseThrow());
  }

  Optional<KeyParts> keyParts() {
    return find(Parameter.KEY_PARTS).map(KeyParts::parse);
  }

  /** Returns the value of a parameter that is a size, or a distribution of them. */
  public Sizes sizes(Parameter parameter) {
    return Sizes.parse(parameter.key(), find(parameter).orElseThrow(), Long::parseLong);
  }

  /** Returns the value of a parameter that is one of several names. */
  public <E extends Enum<E>> Optional<E> choice(Parameter parameter, Class<E> type) {
    return find(parameter).map(name -> Names.parse(parameter.key(), type, name));
  }
}
