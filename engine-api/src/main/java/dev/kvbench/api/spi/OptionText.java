package dev.kvbench.api.spi;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.Quantities;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * Reads an engine's own options as users write all others. A bad value is an {@link
 * IllegalArgumentException} that names the option {@code what}. Bounds are inclusive.
 */
public final class OptionText {
  private OptionText() {}

  /** Reads a binary size in bytes, such as {@code 64MiB} or {@code 4k}. */
  public static long size(String what, String text, long min, long max) {
    return Quantities.size(what, text, min, max);
  }

  /** Reads a decimal count, such as {@code 10M} or {@code 1e6}. */
  public static long count(String what, String text, long min, long max) {
    return Quantities.count(what, text, min, max);
  }

  /** Reads a number, or a percentage as its fraction. */
  public static double number(String what, String text, double min, double max) {
    return Quantities.number(what, text, min, max);
  }

  /** Reads true, yes, on or 1, or their opposites. */
  public static boolean flag(String what, String text) {
    return Quantities.flag(what, text);
  }

  /** Reads the name of a constant. */
  public static <E extends Enum<E>> E parse(String what, Class<E> type, String text) {
    return Names.parse(what, type, text);
  }

  /** Finds the constant of that name, however it is {@linkplain #normalise spelt}. */
  public static <E extends Enum<E>> Optional<E> find(Class<E> type, String name) {
    return Names.find(type, name);
  }

  /** Returns a name without outer spaces, in lower case and with hyphens for underscores. */
  public static String normalise(String name) {
    return Names.normalise(name);
  }

  /** Returns a constant's name as users write it. */
  public static String of(Enum<?> constant) {
    return Names.of(constant);
  }

  /** Returns the names of all constants. */
  public static List<String> all(Class<? extends Enum<?>> type) {
    return Names.all(type);
  }

  /** Writes a number without an exponent or trailing zeros. */
  public static String plain(double value) {
    return Quantities.plain(value);
  }

  /** Returns the error for a name that is not among {@code known}, with the nearest that is. */
  public static IllegalArgumentException unknown(
      String what, String name, Collection<String> known) {
    return Names.unknown(what, name, known);
  }

  /** Quotes a user's text for a one-line message. */
  public static String quote(String text) {
    return Names.quote(text);
  }

  /** Puts a message on one line. */
  public static String oneLine(String message) {
    return Names.oneLine(message);
  }
}
