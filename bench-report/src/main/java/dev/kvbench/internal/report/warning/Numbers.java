package dev.kvbench.internal.report.warning;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The numbers in a sentence. */
final class Numbers {
  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\w.-])\\d+(?:,\\d{3})*+(?:\\.\\d+)?");

  private Numbers() {}

  /** Returns what is equal in sentences that differ only in their numbers. */
  static String without(String sentence) {
    return NUMBER.matcher(sentence.replace("#", "##")).replaceAll("<#>");
  }

  /** Joins sentences that differ only in their numbers, with a range wherever they do. */
  static String spanning(List<String> sentences) {
    List<Iterator<String>> numbers =
        sentences.stream()
            .map(each -> NUMBER.matcher(each).results().map(MatchResult::group).iterator())
            .toList();
    return NUMBER
        .matcher(sentences.get(0))
        .replaceAll(place -> range(numbers.stream().map(Iterator::next).toList()));
  }

  private static String range(List<String> numbers) {
    List<String> sorted =
        numbers.stream()
            .distinct()
            .sorted(Comparator.comparingDouble(each -> Double.parseDouble(each.replace(",", ""))))
            .toList();
    return sorted.get(0) + (sorted.size() == 1 ? "" : " to " + sorted.get(sorted.size() - 1));
  }
}
