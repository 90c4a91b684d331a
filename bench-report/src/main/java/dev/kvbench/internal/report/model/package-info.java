/** A run's trials, grouped as reports read them: by scenario, then by contender. */
@NullMarked
package dev.kvbench.internal.report.model;

import org.jspecify.annotations.NullMarked;
