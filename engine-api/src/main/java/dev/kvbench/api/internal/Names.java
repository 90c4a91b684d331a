package dev.kvbench.api.internal;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Matches what users type against the names that exist, and suggests the nearest. */
public final class Names {
  private static final int MOST_LISTED = 16;
  private static final int LONGEST_SHOWN = 80;
  private static final int SHORTEST_PART = 3;

  private Names() {}

  /** Returns a constant's name as users write it: lower case with hyphens. */
  public static String of(Enum<?> constant) {
    return normalise(constant.name());
  }

  /** Returns the names of all constants. */
  public static List<String> all(Class<? extends Enum<?>> type) {
    return Arrays.stream(type.getEnumConstants()).map(Names::of).toList();
  }

  /** Removes the differences that do not matter: outer spaces, letter case, underscores. */
  public static String normalise(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Finds the constant of that name. */
  public static <E extends Enum<E>> Optional<E> find(Class<E> type, String name) {
    String wanted = normalise(name);
    return Arrays.stream(type.getEnumConstants())
        .filter(each -> of(each).equals(wanted))
        .findFirst();
  }

  /** Returns the constant of that name, or refuses it as an unknown {@code what}. */
  public static <E extends Enum<E>> E parse(String what, Class<E> type, String name) {
    return find(type, name).orElseThrow(() -> unknown(what, name, all(type)));
  }

  /** Returns the one-line error for a name that is not among {@code known}. */
  public static IllegalArgumentException unknown(
      String what, String name, Collection<String> known) {
    StringBuilder message = new StringBuilder("unknown " + what + " " + quote(name));
    nearest(name, known).ifPresent(near -> message.append("; did you mean '" + near + "'?"));
    if (!known.isEmpty() && known.size() <= MOST_LISTED) {
      message.append(" (choose from ").append(String.join(", ", known)).append(')');
    }
    return new IllegalArgumentException(message.toString());
  }

  /** Returns the known name that the fewest edits reach, unless none is near. */
  public static Optional<String> nearest(String name, Collection<String> known) {
    String wanted = letters(shorten(name));
    return known.stream()
        .filter(each -> !each.equals(name) && isNear(wanted, letters(each)))
        .min(Comparator.comparingInt(each -> distance(wanted, letters(each))));
  }

  /** The dashes that all flags start with would make any two of them look alike. */
  private static String letters(String name) {
    return normalise(name).replaceFirst("^-+", "");
  }

  /** Two names are near if they share two thirds of their letters, or one abbreviates the other. */
  private static boolean isNear(String one, String other) {
    String shorter = one.length() <= other.length() ? one : other;
    String longer = one.length() <= other.length() ? other : one;
    return 3 * distance(one, other) <= one.length() + other.length()
        || (shorter.length() >= SHORTEST_PART && ("-" + longer).contains("-" + shorter));
  }

  /** Quotes a user's text for a one-line message. */
  public static String quote(String text) {
    return "'" + shorten(text).replaceAll("\\p{Cntrl}", "?") + "'";
  }

  private static String shorten(String text) {
    return text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text;
  }

  private static int distance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= to.length(); j++) {
        // A replacement costs a removal and an insertion, so an abbreviation finds its long form.
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 2);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }

  /** Puts a message on one line. */
  public static String oneLine(String message) {
    return message.strip().replaceAll("\\s*\\R\\s*", " ");
  }
}
