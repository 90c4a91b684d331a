package dev.kvbench.internal.report.render;

import java.util.List;

/**
 * What the HTML template shows.
 *
 * @param warnings those that touch every scenario
 * @param tables the throughput of all scenarios, and a study's ratios if there are any
 * @param settings one table for each distinct set of effective settings
 * @param command empty if the run cannot be repeated
 */
record Page(
    String title,
    List<String> facts,
    List<String> contenders,
    List<Summary> summaries,
    List<String> failures,
    List<String> warnings,
    List<String> footnotes,
    List<Tab> ratios,
    List<Table> tables,
    List<Chart> sweeps,
    List<Scenario> scenarios,
    List<Table> settings,
    Table environment,
    String command) {

  /** Charts of which one group is shown at a time. */
  record Tab(String name, List<Chart> charts) {}

  /** How often a contender was better than the baseline in one metric, and how often not. */
  record Score(String metric, int better, int undecided, int worse) {}

  /** A ratio that leads to its scenario, by that one's place on the page. */
  record Link(int scenario, String title, String ratio) {}

  /** A warning, with the phases and contenders that it touches and its evidence. */
  record Note(String text, String detail) {}

  /** Who wins where, between one contender and the baseline. */
  record Summary(
      String contender,
      String baseline,
      String sentence,
      List<Link> faster,
      List<Link> slower,
      List<Link> undecided,
      List<Score> scores) {}

  /**
   * One scenario's section.
   *
   * @param settings the place of its table in the page's settings
   */
  record Scenario(
      String name,
      String parameters,
      List<String> failures,
      List<Note> warnings,
      Table figures,
      Table more,
      List<Tab> phases,
      int settings) {}
}
