package dev.kvbench.internal.result;

import org.jspecify.annotations.Nullable;

/**
 * What the measured process used.
 *
 * @param peakRssBytes the kernel's high-water mark, reset after warm-up
 * @param baselineRssBytes the RSS just before the store was opened
 * @param peakAnonymousBytes the most anonymous memory in any sample
 * @param peakFileBackedBytes the most mapped file memory in any sample
 * @param databaseBytes allocated blocks after settling and closing
 * @param stealShare the share of the machine's CPU time that its hypervisor took, from 0 to 1
 * @param otherLoadShare the share of the machine's CPU time that other processes took
 */
public record Resources(
    @Nullable Long peakRssBytes,
    @Nullable Long baselineRssBytes,
    @Nullable Long peakAnonymousBytes,
    @Nullable Long peakFileBackedBytes,
    @Nullable Double cpuUserSeconds,
    @Nullable Double cpuSystemSeconds,
    @Nullable Long diskReadBytes,
    @Nullable Long diskWriteBytes,
    @Nullable Long databaseBytes,
    @Nullable Double writeAmplification,
    @Nullable Double readAmplification,
    @Nullable Double spaceAmplification,
    @Nullable Double stealShare,
    @Nullable Double otherLoadShare) {}
