/** The one model behind all workloads: an optional load, then phases of weighted operations. */
@NullMarked
package dev.kvbench.internal.scenario;

import org.jspecify.annotations.NullMarked;
