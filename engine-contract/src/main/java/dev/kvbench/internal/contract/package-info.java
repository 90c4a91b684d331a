/** What every engine must do, as named checks that need no test framework. */
@NullMarked
package dev.kvbench.internal.contract;

import org.jspecify.annotations.NullMarked;
