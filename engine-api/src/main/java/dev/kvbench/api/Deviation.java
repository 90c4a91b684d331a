package dev.kvbench.api;

import org.jspecify.annotations.Nullable;

/**
 * A common setting that an engine does not meet exactly.
 *
 * @param setting the setting's name, such as {@code compression}
 * @param substitute the nearest value, used in its place; null when the setting is met, but in a
 *     way that a comparison should mention
 * @param reason a clause for the user, such as "sled has no LZ4"
 */
public record Deviation(String setting, @Nullable String substitute, String reason) {}
