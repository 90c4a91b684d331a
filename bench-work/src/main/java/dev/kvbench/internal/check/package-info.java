/**
 * No wrong answer gets a speed. In the measured process each answer is held against what can be
 * known in constant memory; afterwards another process replays the operations into a model, and
 * holds the answers' fingerprints and the reopened store against that.
 */
@NullMarked
package dev.kvbench.internal.check;

import org.jspecify.annotations.NullMarked;
