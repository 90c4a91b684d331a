/** How a contender's store is opened, in whichever process needs it. */
@NullMarked
package dev.kvbench.internal.store;

import org.jspecify.annotations.NullMarked;
