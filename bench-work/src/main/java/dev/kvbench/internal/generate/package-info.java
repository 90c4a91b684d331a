/**
 * Keys, values and operations as pure functions of a seed. Nothing here allocates per operation,
 * and no memory or set-up grows with the number of keys.
 */
@NullMarked
package dev.kvbench.internal.generate;

import org.jspecify.annotations.NullMarked;
