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
 * @param diskWriteMethod whose counter gave the disk writes: {@code process} or {@code device};
 *     null if they were not checked against the device, as in an import
 * @param diskWriteDoubt a clause that says why the disk writes, and so the write amplification, are
 *     only an upper bound; null if no doubt was found
 * @param paging null in an import or an older file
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
    @Nullable Double otherLoadShare,
    @Nullable String diskWriteMethod,
    @Nullable String diskWriteDoubt,
    @Nullable Paging paging) {}
