/**
 * Replays a trace. Once for a run the trace is played through a sorted model, and cut into one tape
 * for each thread that holds its calls, their right answers and what they must wait for. A trial
 * then only streams those tapes.
 */
@NullMarked
package dev.kvbench.internal.replay;

import org.jspecify.annotations.NullMarked;
