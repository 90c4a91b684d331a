package dev.kvbench.internal.scenario;

import java.io.Serializable;

/** Where a scenario's values come from. */
public sealed interface ValueSource extends Serializable permits ValueKind, ValueSample {}
