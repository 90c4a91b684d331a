/**
 * How each kind of operation is called and counted, one class a kind. Each takes its arguments from
 * the source, times the engine's call alone, and hands the answer to the source's check.
 */
@NullMarked
package dev.kvbench.internal.operation;

import org.jspecify.annotations.NullMarked;
