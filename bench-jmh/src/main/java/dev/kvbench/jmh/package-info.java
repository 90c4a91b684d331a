/**
 * What your own JMH benchmarks need: a {@link dev.kvbench.jmh.LoadedStore} for each engine, {@link
 * dev.kvbench.jmh.Draws} of keys and values for each thread, and the {@link
 * dev.kvbench.jmh.ResourceProfiler}.
 *
 * <pre>{@code
 * @Benchmark
 * public Order read(LoadedStore loaded, Draws draws) {
 *   return Order.decode(loaded.store().get(draws.nextKey()));
 * }
 * }</pre>
 *
 * <p>Unlike kvbench's own benchmarks, these do not check the engine's answers.
 */
@NullMarked
package dev.kvbench.jmh;

import org.jspecify.annotations.NullMarked;
