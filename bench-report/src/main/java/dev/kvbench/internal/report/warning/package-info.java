/** The reasons to doubt a figure that can be read off the results. */
@NullMarked
package dev.kvbench.internal.report.warning;

import org.jspecify.annotations.NullMarked;
