/**
 * No wrong answer gets a speed. In the measured process each answer is held against what can be
 * known in bounded memory: what the scenario allows, the thread's own writes, and the history of a
 * sample of keys. Afterwards another process replays the operations into a model, and holds a
 * sketch of the answers and the reopened store against that.
 */
@NullMarked
package dev.kvbench.internal.check;

import org.jspecify.annotations.NullMarked;
