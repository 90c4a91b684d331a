package dev.kvbench.internal.result;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import org.jspecify.annotations.Nullable;

/**
 * The measured process at one moment. All but the RSS are totals since its phase began. In the file
 * it is an array in this order, because samples are most of the file.
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonDeserialize(using = SampleJson.Reader.class)
public record Sample(
    double seconds,
    long operations,
    @Nullable Long rssBytes,
    @Nullable Double cpuSeconds,
    @Nullable Long diskReadBytes,
    @Nullable Long diskWriteBytes) {}
