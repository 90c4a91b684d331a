package dev.kvbench.internal.result;

import org.jspecify.annotations.Nullable;

/** The measured process at one moment. All but the RSS are totals since its phase began. */
public record Sample(
    double seconds,
    long operations,
    @Nullable Long rssBytes,
    @Nullable Double cpuSeconds,
    @Nullable Long diskReadBytes,
    @Nullable Long diskWriteBytes) {}
