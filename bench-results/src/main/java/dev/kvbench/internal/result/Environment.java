package dev.kvbench.internal.result;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The machine.
 *
 * @param cores the logical processors that a trial may use, within any container limit
 * @param memoryBytes the memory that a trial may use, within any container limit
 * @param fileSystem the type of the file system under the stores, such as ext4 or tmpfs
 * @param shards the machine of each shard by its name, in merged results; else empty
 */
public record Environment(
    @Nullable String os,
    @Nullable String cpu,
    @Nullable Integer cores,
    @Nullable Long memoryBytes,
    @Nullable String java,
    @Nullable String fileSystem,
    Map<String, Environment> shards) {}
