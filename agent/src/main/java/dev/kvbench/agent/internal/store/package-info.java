/** The stores, column families and walks that are being recorded. */
@NullMarked
package dev.kvbench.agent.internal.store;

import org.jspecify.annotations.NullMarked;
