/** An application on a store, with a JMH benchmark and an engine of its own. */
@NullMarked
package com.example;

import org.jspecify.annotations.NullMarked;
