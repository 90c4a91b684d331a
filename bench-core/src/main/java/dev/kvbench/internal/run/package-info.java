/** A whole run: its trials in order, its folders, resuming it, and splitting it into shards. */
@NullMarked
package dev.kvbench.internal.run;

import org.jspecify.annotations.NullMarked;
