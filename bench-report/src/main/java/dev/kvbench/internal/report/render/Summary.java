package dev.kvbench.internal.report.render;

import java.util.List;
import java.util.StringJoiner;

/**
 * All that a reader needs who must choose and reads nothing else, in any format.
 *
 * @param marks the numbers of the warnings that touch the headline's figure
 * @param caveats the warnings that touch the summary, in brief
 * @param command the one that decides what is open; empty if nothing is
 * @param commandNote what that command decides, and how long it takes
 */
record Summary(
    String headline,
    List<Integer> marks,
    List<Point> points,
    Table table,
    List<Caveat> caveats,
    String commandNote,
    String command) {

  /** How many names a list may have where space is no concern. */
  static final int ROOMY = 12;

  /**
   * One labelled statement.
   *
   * @param alarming whether it can rule a contender out
   * @param vital whether it must be whole even where space is short
   */
  record Point(String label, String text, List<Integer> marks, boolean alarming, boolean vital) {}

  /** A warning in a few words. Its number is 0 if it stands beside no figure. */
  record Caveat(int number, String gist) {
    String text() {
      return number == 0 ? gist : "(" + number + ") " + gist;
    }
  }

  /** Returns as many whole caveats as fit so many characters, and counts the rest. */
  String caveatText(int room) {
    StringJoiner text = new StringJoiner("; ");
    for (int i = 0; i < caveats.size(); i++) {
      String next = caveats.get(i).text();
      if (i > 0 && text.length() + next.length() > room) {
        return text + "; and " + (caveats.size() - i) + " more";
      }
      text.add(next);
    }
    return text.toString();
  }
}
