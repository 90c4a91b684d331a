package dev.kvbench.internal.report.render;

import java.util.List;
import java.util.Map;

/**
 * What the HTML template shows.
 *
 * @param footnotes the warnings that have a number, in its order
 * @param warnings those that touch every scenario
 * @param places each scenario's place on the page, by its name
 * @param tables the throughput of all scenarios, and a study's ratios if there are any
 * @param settings one table for each distinct set of effective settings
 * @param command empty if the run cannot be repeated
 */
record Page(
    String title,
    List<String> facts,
    List<String> contenders,
    Summary summary,
    List<String> failures,
    List<String> footnotes,
    List<String> warnings,
    Map<String, Integer> places,
    List<Tab> ratios,
    List<Table> tables,
    List<Chart> loads,
    List<Chart> sweeps,
    List<Flames.Group> flames,
    List<String> profileProblems,
    List<Scenario> scenarios,
    List<Table> settings,
    Table environment,
    String command) {

  /** Charts of which one group is shown at a time. */
  record Tab(String name, List<Chart> charts) {}

  /** A warning, with the phases and contenders that it touches and its evidence. */
  record Note(String text, List<Integer> marks, String detail) {}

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
