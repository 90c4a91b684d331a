/** Reads suites, from YAML or a YCSB workload file, and turns them into a plan. */
@NullMarked
package dev.kvbench.internal.suite;

import org.jspecify.annotations.NullMarked;
