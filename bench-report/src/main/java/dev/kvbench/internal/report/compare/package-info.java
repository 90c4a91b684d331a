/** Compares a new run with an old one, as a gate against regressions. */
@NullMarked
package dev.kvbench.internal.report.compare;

import org.jspecify.annotations.NullMarked;
