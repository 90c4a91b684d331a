/** One safe interface to embedded key-value engines. Start at {@link dev.kvbench.api.KvStore}. */
@NullMarked
package dev.kvbench.api;

import org.jspecify.annotations.NullMarked;
