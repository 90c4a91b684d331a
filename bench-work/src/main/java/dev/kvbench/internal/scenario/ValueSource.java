package dev.kvbench.internal.scenario;

import java.io.Serializable;

/** Where a scenario's values come from. A trace gives its keys and operations too. */
public sealed interface ValueSource extends Serializable
    permits ValueKind, Compressible, ValueSample, Excerpt {}
