/** Intervals and tests. The repeat is the unit, and ratios are worked on as logarithms. */
@NullMarked
package dev.kvbench.internal.report.stats;

import org.jspecify.annotations.NullMarked;
