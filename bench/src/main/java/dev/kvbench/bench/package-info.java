/**
 * Runs benchmarks from Java. Begin with {@link dev.kvbench.bench.Benchmark}.
 *
 * <p>Nothing here prints or exits the JVM. Bad input is an {@link IllegalArgumentException} that
 * names the cause, thrown before any trial. An engine that fails or answers wrongly is no
 * exception: its {@link dev.kvbench.bench.Trial} says so.
 */
@NullMarked
package dev.kvbench.bench;

import org.jspecify.annotations.NullMarked;
