/** How a contender's store is opened, in whichever process needs it, and where its files are. */
@NullMarked
package dev.kvbench.internal.store;

import org.jspecify.annotations.NullMarked;
