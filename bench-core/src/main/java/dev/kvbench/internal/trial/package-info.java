/**
 * One trial: a helper process loads the store, another JVM is measured on it, and the helper checks
 * it.
 */
@NullMarked
package dev.kvbench.internal.trial;

import org.jspecify.annotations.NullMarked;
