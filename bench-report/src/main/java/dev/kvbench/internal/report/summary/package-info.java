/** What a reader must know to choose: who wins, at what cost, and what rules a contender out. */
@NullMarked
package dev.kvbench.internal.report.summary;

import org.jspecify.annotations.NullMarked;
