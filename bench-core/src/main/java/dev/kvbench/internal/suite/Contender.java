package dev.kvbench.internal.suite;

import java.util.Map;
import java.util.Set;

/**
 * A label for an engine with its settings.
 *
 * @param required the settings that the user asked for, which the engine may not substitute
 */
public record Contender(
    String label, String engine, Map<String, String> settings, Set<String> required) {}
