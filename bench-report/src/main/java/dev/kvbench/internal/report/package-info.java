/**
 * Turns results into comparisons, warnings and reports. All of it is a pure function of the
 * results.
 */
@NullMarked
package dev.kvbench.internal.report;

import org.jspecify.annotations.NullMarked;
