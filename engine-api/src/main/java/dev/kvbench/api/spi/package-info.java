/**
 * What an engine module implements. {@link dev.kvbench.api.KvStore} stands in front of it:
 * arguments are checked, nothing is called after close, and cursors are closed before their session
 * and sessions before their store.
 */
@NullMarked
package dev.kvbench.api.spi;

import org.jspecify.annotations.NullMarked;
