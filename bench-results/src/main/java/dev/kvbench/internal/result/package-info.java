/**
 * What results.json holds. The names of these records' components are the file's format. Unknown is
 * null, never 0.
 */
@NullMarked
package dev.kvbench.internal.result;

import org.jspecify.annotations.NullMarked;
