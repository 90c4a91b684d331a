/**
 * The scenarios and the operation loop as JMH benchmarks. A benchmark runs its scenario's first
 * phase on JMH's threads.
 */
@NullMarked
package dev.kvbench.internal.jmh;

import org.jspecify.annotations.NullMarked;
