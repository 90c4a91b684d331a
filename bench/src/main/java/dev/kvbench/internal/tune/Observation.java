package dev.kvbench.internal.tune;

/**
 * What one trial of a search showed.
 *
 * @param number its place among its contender's trials
 * @param score the goal's logarithm, with the sign that makes more better; NaN after a failure
 * @param dropped whether it rules its candidate out
 */
record Observation(int number, Candidate candidate, double score, boolean dropped) {
  boolean failed() {
    return Double.isNaN(score);
  }

  Observation scoring(double other) {
    return new Observation(number, candidate, other, dropped);
  }
}
